import type { ReplyContext } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { read } from "../reading/read.js";
import type { Clause, Sentence } from "../reading/reading.js";
import { situationsOf } from "../reading/situations.js";
import type { Language } from "./language.js";

/** A reply with the message that it answers. */
export interface Exchange {
  context: ReplyContext;
  language: Language;
  /** What the character says and does not take back. */
  speech: readonly Sentence[];
  /** The user's message right before, and the question in it that a short answer is taken to answer. */
  prompt: readonly Sentence[];
  question: Sentence | undefined;
}

export function exchangeOf(context: ReplyContext, language: Language): Exchange {
  const before = context.earlier.at(-1);
  const prompt = before?.role === "user" ? read(context, before).own : [];
  const { speech } = read(context);
  const joke = speech.findLastIndex((sentence, at) => at > 0 && has(sentence, situationsOf(context).joke));
  return { context, language, speech: speech.slice(joke + 1), prompt, question: prompt.findLast(({ mark }) => mark === "?") };
}

/** The clauses that the character vouches for. After "von wegen" they only look like someone else's. */
export function toldIn(sentence: Sentence, { rules }: Language): Clause[] {
  const retorts = has(sentence, rules.saidNo.pattern);
  return sentence.clauses.filter(({ asked, supposed, reported }) => !asked && !supposed && (!reported || retorts));
}
