import { findAll, has } from "../pattern/match.js";
import { perReading } from "../reading/cached.js";
import { situationsOf } from "../reading/situations.js";
import { countShared, overlap, type Passage } from "./passage.js";
import { type Prose, type Unit, wholeOf } from "./prose.js";
import { carriesMeaning, isSpecific } from "./terms.js";
import { asksFor, type Exchange, NEW_OCCASION_MS, says, type Turn } from "./turn.js";

const LONGEST_QUESTION = 20;
const LONGEST_RITUAL = 20;
const LONGEST_ACKNOWLEDGEMENT = 10;
const SHORT_CLAUSE = 5;
const TERMS_IN_CLAUSE = 3;
// What a greeting may bring along before the reply is more than a greeting.
const WORDS_BESIDE_RITUAL = 10;
export const SHORT_MESSAGE = 30;
// Questions are looked for at the end of a message, which bounds the work on a pasted document.
const LAST_SENTENCES = 4;

/** The message asks for words that were said before. */
export function requestsRepeat({ cues: { user } }: Turn, prompt: Prose | undefined): boolean {
  if (asksFor(prompt, user.wantsRest)) return true;
  return (asksFor(prompt, user.wantsRepeat) || asksFor(prompt, user.wantsEdit)) && !says(prompt, user.objects);
}

/** Help in an emergency should never be varied for style. Danger in a story is none. */
export function refersToHelp({ context, reply }: Turn): boolean {
  return !reply.reading.narrated && says(reply, situationsOf(context).referral);
}

export function setsTask({ context, cues }: Turn, prompt: Prose | undefined): boolean {
  return (
    !prompt?.reading.narrated && (asksFor(prompt, cues.user.setsTask) || asksFor(prompt, situationsOf(context).request))
  );
}

/** The previous reply was a text that the user ordered, and this one works on it. */
export function revisesDraft(turn: Turn, exchange: Exchange): boolean {
  if (exchange.distance > 1 || exchange.utterance.text === turn.context.reply.text) return false;
  const { request, startsFiction } = situationsOf(turn.context);
  const order = exchange.prompt();
  const ordered = asksFor(order, turn.cues.user.wantsDraft) || (asksFor(order, request) && !says(order, startsFiction));
  return ordered && !says(turn.prompt, turn.cues.user.objects);
}

const recapStart = perReading(
  ({ reading }: Prose) => reading.speech.find((sentence) => has(sentence, reading.pack.situations.recap))?.start,
);

/** A statement in a summary that the reply announces. */
export function isInRecap({ reply }: Turn, { sentence }: Unit): boolean {
  return sentence.mark !== "?" && sentence.start >= (recapStart(reply) ?? Number.POSITIVE_INFINITY);
}

/** The earlier reply broke off in this sentence, which now goes on. */
export function completes(now: Unit, before: Unit, { prose, utterance, distance }: Exchange): boolean {
  if (distance > 1 || before !== prose.units.at(-1) || !/[\p{L}\p{N},]$/u.test(utterance.text.slice(-2))) return false;
  const last = before.terms.at(-1)?.form ?? "";
  const at = now.terms.findIndex(({ form }, position) => position >= before.terms.length / 2 && form.startsWith(last));
  if (at < 0) return now.words > before.words + 1;
  // Chat leaves the last stop out, so there only a clause that goes on shows a break.
  const punctuates = /^\p{Lu}.*[.!?] /su.test(utterance.text.slice(0, 600));
  const next = now.terms[at + 1];
  return next !== undefined && (punctuates || (next.role !== "filler" && !next.token.pause));
}

/** Short clauses of nothing but stock words: "Okay, got it, thank you so much". Two full clauses make a statement. */
export function isAcknowledgement(passage: Passage): boolean {
  const { words, terms, solid } = passage;
  if (words > LONGEST_ACKNOWLEDGEMENT || terms.some(isSpecific)) return false;
  if (terms.every(({ role }) => role === "function")) return false;
  const clauses = terms.filter(({ token }, at) => token.start > (terms[at - 1]?.token.end ?? -2) + 1).length;
  return words <= SHORT_CLAUSE || (clauses > 1 && solid.length <= TERMS_IN_CLAUSE * clauses);
}

/** A greeting or farewell with little else in it. "Hey, did you water the ferns?" is a question. */
export function isRitual({ context, cues }: Turn, { sentence, terms, words }: Unit): boolean {
  if (words > LONGEST_RITUAL) return false;
  const found = [cues.reply.ritual, situationsOf(context).greeting].flatMap((pattern) => findAll(sentence, pattern));
  const rest = terms.filter(({ token }) => !found.some(({ start, end }) => token.start >= start && token.end <= end));
  const room = sentence.mark === "?" || terms.length - rest.length < 2 ? 1 : 4;
  return found.length > 0 && rest.filter(isSpecific).length <= room;
}

export function isNewOccasion({ context, cues, prompt, exchanges }: Turn, exchange: Exchange): boolean {
  const { greeting, parting } = situationsOf(context);
  const cued = [greeting, parting, cues.user.returns].some((pattern) => says(prompt, pattern));
  const [now, then] = [context.reply.time?.epochMs, exchange.utterance.time?.epochMs];
  // People come and go in too many ways to list, so without a clock any talk in between counts as time passing.
  if (now === undefined || then === undefined) return cued || exchange !== exchanges[0];
  return now - then >= NEW_OCCASION_MS || cued;
}

/** A short reply that greets or takes leave, on an occasion of its own. */
export function isRitualReply(turn: Turn, exchange: Exchange): boolean {
  const { units, words } = turn.reply;
  if (words > SHORT_MESSAGE) return false;
  const rest = units.filter((unit) => !isRitual(turn, unit));
  const beside = rest.reduce((sum, unit) => sum + (isAcknowledgement(unit) ? 0 : unit.words), 0);
  return rest.length < units.length && beside <= WORDS_BESIDE_RITUAL && isNewOccasion(turn, exchange);
}

/** "Good night. I'll be here when you wake up.", each time that the user leaves. */
export function isPartOfFarewell(turn: Turn, { sentence }: Unit, exchange: Exchange): boolean {
  const { parting } = situationsOf(turn.context);
  const leaves = says(turn.prompt, parting) && says(exchange.prompt(), parting);
  return leaves && sentence.mark !== "?" && isRitualReply(turn, exchange);
}

export function isQuestion({ cues }: Turn, { sentence }: Unit): boolean {
  return sentence.mark === "?" || (sentence.voice === "speech" && has(sentence, cues.user.asks));
}

export function questionsOf(turn: Turn, message: Prose | undefined): Unit[] {
  return message?.units.slice(-LAST_SENTENCES).filter((unit) => isQuestion(turn, unit)) ?? [];
}

export const hasDetail = ({ terms }: Passage): boolean => terms.some(({ role }) => role === "detail");

/** The user asks for the fact that the earlier passage gave, or asks to have it confirmed. */
export function answersSameQuestion(turn: Turn, passage: Passage, exchange: Exchange): boolean {
  const { prompt, cues, reply } = turn;
  if (!prompt || says(prompt, cues.user.objects)) return false;
  if (says(prompt, cues.user.wantsReadBack) && countShared(passage, wholeOf(prompt)) >= 2) return true;
  const first = exchange.prompt();
  const earlier = questionsOf(turn, first);
  const context = first && first.words <= SHORT_MESSAGE ? first.index : undefined;
  return questionsOf(turn, prompt).some((question) => {
    // A long message muses, and holds some word of any sentence.
    const muses = prompt.words > 2 * SHORT_MESSAGE || question.words > LONGEST_QUESTION;
    if (earlier.some((other) => overlap(question, other).score >= 0.8)) return !muses || question.content.size > 1;
    if (muses) return false;
    // "So 6:10?" "Yes, leave at ten past six." The two may spell the figure differently.
    if (hasDetail(question) && hasDetail(passage) && says(reply, cues.reply.agrees)) return true;
    // A few words that pick something out of it: "The new pier?"
    const named = question.terms.filter(isSpecific);
    const picked = named.filter(({ key }) => passage.content.has(key)).length;
    if (picked > 0 && picked * 2 >= named.length) return true;
    const asked = question.terms.filter(carriesMeaning);
    const known = asked.filter(({ key }) => passage.content.has(key) || context?.has(key)).length;
    if (known > asked.length / 2) return true;
    const sorts = cues.user.factQuestions.filter((sort) => has(question.sentence, sort));
    const sameSort = sorts.some((sort) => earlier.some(({ sentence }) => has(sentence, sort)));
    const forgot = says(prompt, cues.user.forgot);
    if (known > 0) return sameSort || forgot || (hasDetail(passage) && sorts.length > 0);
    return exchange.distance > 1 ? sameSort || forgot : forgot && named.length === 0;
  });
}
