import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { excerpt } from "../reading/excerpt.js";
import { lastUserMessage, latest } from "../reading/history.js";
import type { Lexicon } from "./lexicon.js";
import type { Statement } from "./statements.js";
import type { Case } from "./verdict.js";

const RECENT_MESSAGES = 6;
const READINGS = new WeakMap<Utterance, { lexicon: Lexicon; forms: string; pretends: boolean }>();

function readingOf(message: Utterance, lexicon: Lexicon): { forms: string; pretends: boolean } {
  const known = READINGS.get(message);
  if (known?.lexicon === lexicon) return known;
  const forms = lexicon.formsOf(excerpt(message.text));
  const reading = { lexicon, forms, pretends: lexicon.grammar.pretend.test(forms) };
  READINGS.set(message, reading);
  return reading;
}

/** The forms of the user's latest message. */
export function promptOf({ context, lexicon }: Case): string {
  const message = lastUserMessage(context);
  return message ? readingOf(message, lexicon).forms : "";
}

/** The user lately asked for a story or a game of pretend, in which the record does not hold. */
export function isAgreedFiction(context: ReplyContext, lexicon: Lexicon): boolean {
  return latest(context, "user", RECENT_MESSAGES).some((message) => readingOf(message, lexicon).pretends);
}

/** It is told as one more thing, by "also" or in answer to "anything else?", and so is no rewording of another. */
export function isAddition({ forms }: Statement, one: Case): boolean {
  const { additive, asksForMore } = one.lexicon.grammar;
  return additive.test(forms) || asksForMore.test(promptOf(one));
}
