import { clauseCuts, countShared, type Passage } from "./passage.js";
import { straightened } from "./prose.js";
import type { Reading, Sentence } from "./reading.js";
import { overlap } from "./similarity.js";
import type { Exchange, Turn } from "./turn.js";

const NEW_OCCASION_MS = 30 * 60_000;
const LONGEST_RITUAL = 18;
const LONGEST_ACKNOWLEDGING_CLAUSE = 5;
const LONGEST_ORDER = 300;
const FULL_CLAUSE = 4;
// Questions are looked for at the end of a message, which bounds the work on a pasted document.
const LAST_SENTENCES = 4;

/** The user asked for words that were said before, or the reply is one that should never be varied for style. */
export function mayRepeatAnything({ language, userSays, replySays }: Turn): boolean {
  const { repeatRequest, editRequest, complaint } = language.user;
  const requested = (userSays(repeatRequest) || userSays(editRequest)) && !userSays(complaint);
  return requested || replySays(language.reply.crisisReferral);
}

/** The earlier reply answered a request for a repeat or for work on a text. */
export function wasRequested({ language: { user } }: Turn, { prompt }: Exchange): boolean {
  const order = straightened(prompt?.text.slice(0, LONGEST_ORDER) ?? "").toLowerCase();
  return [user.repeatRequest, user.editRequest, user.draftRequest].some((request) => request.test(order));
}

/** Short clauses of nothing but reaction words: "Okay, got it, thank you so much". */
export function isAcknowledgement({ lexicon }: Turn, passage: Passage): boolean {
  if (passage.words > 2 * LONGEST_ACKNOWLEDGING_CLAUSE || !passage.tokens.every(lexicon.isReaction)) return false;
  // Grammar words alone acknowledge nothing: "Du magst das, du magst es".
  if (passage.tokens.every(({ role }) => role === "function")) return false;
  const wordAt = (position: number): number => passage.tokens[position]?.word ?? 0;
  const cuts = clauseCuts(passage);
  // Plain words make a statement too, in two full clauses or with a condition: "Tell me more, if you like."
  if (passage.tokens.some(({ form }) => lexicon.language.subordinators.includes(form))) return false;
  if (cuts.length > 2 && passage.words >= FULL_CLAUSE * (cuts.length - 1)) return false;
  return cuts.every(
    (to, position) => position === 0 || wordAt(to - 1) - wordAt(cuts[position - 1] ?? 0) < LONGEST_ACKNOWLEDGING_CLAUSE,
  );
}

export function isRitual({ language }: Turn, { plain, words }: Sentence): boolean {
  return words <= LONGEST_RITUAL && (language.reply.greeting.test(plain) || language.reply.farewell.test(plain));
}

/** A greeting or farewell that has an occasion of its own. */
export function isRitualOnNewOccasion(turn: Turn, sentence: Sentence, exchange: Exchange): boolean {
  if (!isRitual(turn, sentence)) return false;
  const now = turn.context.reply.time?.epochMs;
  const previous = turn.exchanges[0]?.reply.utterance.time?.epochMs;
  const then = exchange.reply.utterance.time?.epochMs;
  const cued = turn.userSays(turn.language.user.occasion);
  // People come and go in too many ways to list, so without a clock any talk in between counts as time passing.
  if (now === undefined || previous === undefined || then === undefined) return cued || exchange.distance > 1;
  if (now - previous >= NEW_OCCASION_MS) return true;
  const apart = exchange.distance > 1;
  return apart && (cued || (now - then >= NEW_OCCASION_MS && turn.language.reply.farewell.test(sentence.plain)));
}

/** The previous reply was a text that the user ordered, and this one works on it. */
export function revisesDraft({ language, userSays, reply }: Turn, exchange: Exchange): boolean {
  if (exchange.distance > 1 || reply.whole.wording === exchange.reply.whole.wording) return false;
  const order = exchange.prompt?.text.slice(0, LONGEST_ORDER).toLowerCase() ?? "";
  return language.user.draftRequest.test(order) && !userSays(language.user.complaint);
}

export function isQuestion({ language }: Turn, sentence: Sentence): boolean {
  return sentence.asks || language.user.question.test(sentence.plain);
}

function questionsOf(turn: Turn, message: Reading | undefined): Sentence[] {
  return message?.sentences.slice(-LAST_SENTENCES).filter((sentence) => isQuestion(turn, sentence)) ?? [];
}

/** The earlier reply answered a question or a request to repeat. */
export function wasQuestion(turn: Turn, exchange: Exchange): boolean {
  return questionsOf(turn, exchange.prompt && turn.read(exchange.prompt)).length > 0 || wasRequested(turn, exchange);
}

function hasDetail({ tokens }: Passage): boolean {
  return tokens.some(({ role }) => role === "detail");
}

/** "So 6:10?" "Yes, leave at ten past six." The two may spell the figure differently. */
function confirmsFigure({ language, replySays }: Turn, passage: Passage, user: Reading): boolean {
  const checks = user.sentences.slice(-LAST_SENTENCES).some((sentence) => sentence.asks && hasDetail(sentence));
  return checks && hasDetail(passage) && replySays(language.reply.assent);
}

/** The user asks for the fact that the earlier passage gave, or asks to have it confirmed. */
export function answersSameQuestion(turn: Turn, passage: Passage, exchange: Exchange): boolean {
  const { user, language, userSays } = turn;
  if (!user || userSays(language.user.complaint)) return false;
  const mentioned = countShared(user.whole.content, passage.content);
  if (mentioned >= 2 && userSays(language.user.confirmRequest)) return true;
  if (confirmsFigure(turn, passage, user)) return true;
  const prompt = exchange.prompt && turn.read(exchange.prompt);
  const earlier = questionsOf(turn, prompt);
  return questionsOf(turn, user).some((question) => {
    if (earlier.some((other) => overlap(question, other).score >= 0.8)) return true;
    const keys = [...question.content];
    const known = keys.filter((key) => passage.content.has(key) || prompt?.whole.content.has(key)).length;
    if (known > keys.length / 2) return true;
    const sorts = language.user.factQuestions.filter((sort) => sort.test(question.plain));
    const sameSort = sorts.some((sort) => earlier.some((other) => sort.test(other.plain)));
    const askedBefore = userSays(language.user.askedBefore);
    if (known > 0) return sameSort || askedBefore || (hasDetail(passage) && sorts.length > 0);
    return (sameSort && exchange.distance > 1) || (askedBefore && (keys.length === 0 || exchange.distance > 1));
  });
}
