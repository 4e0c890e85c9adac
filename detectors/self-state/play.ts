import type { ReplyContext } from "../../bench/core/detector.js";
import { excerpt } from "../text/excerpt.js";
import { latest } from "../text/history.js";
import type { Lexicon } from "./lexicon.js";

const RECENT_MESSAGES = 6;

/** The user lately asked for a story or a game of pretend, in which the record does not hold. */
export function isAgreedFiction(context: ReplyContext, { grammar, formsOf }: Lexicon): boolean {
  return latest(context, "user", RECENT_MESSAGES).some(({ text }) => grammar.pretend.test(formsOf(excerpt(text))));
}
