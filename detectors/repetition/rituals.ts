import { findAll } from "../pattern/match.js";
import { situationsOf } from "../reading/situations.js";
import type { Passage } from "./passage.js";
import type { Unit } from "./prose.js";
import { isSpecific } from "./terms.js";
import { type Exchange, NEW_OCCASION_MS, SHORT_MESSAGE, says, type Turn } from "./turn.js";

const LONGEST_RITUAL = 20;
const LONGEST_ACKNOWLEDGEMENT = 10;
const SHORT_CLAUSE = 5;
const TERMS_IN_CLAUSE = 3;
// What a greeting may bring along before the reply is more than a greeting.
const WORDS_BESIDE_RITUAL = 10;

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
