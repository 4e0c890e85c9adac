import type { ReplyContext } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { read } from "../reading/read.js";
import type { Clause, Sentence } from "../reading/reading.js";
import { inFiction, situationsOf, userSaid } from "../reading/situations.js";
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

const GAME_MESSAGES = 12;

/** People who text leave out the question mark. */
export const isQuestion = (sentence: Sentence): boolean =>
  sentence.mark === "?" || (!/[.!]\W*$/.test(sentence.text) && has(sentence, sentence.pack.grammar.asks));

export function exchangeOf(context: ReplyContext, language: Language): Exchange {
  const before = context.earlier.at(-1);
  const prompt = before?.role === "user" ? read(context, before).own : [];
  const { speech } = read(context);
  const joke = speech.findLastIndex((sentence, at) => at > 0 && has(sentence, situationsOf(context).joke));
  return { context, language, speech: speech.slice(joke + 1), prompt, question: prompt.findLast(isQuestion) };
}

/** A story that was asked for ends with its telling, and a game lasts. Narration alone is only a manner of writing. */
export function wantsFiction(context: ReplyContext, { fiction }: Language): boolean {
  const { startsFiction, request } = situationsOf(context);
  if (userSaid(context, `${startsFiction} | ${request} | ${fiction.sample}`)) return !userSaid(context, fiction.real);
  const goesOn = userSaid(context, fiction.more) || userSaid(context, fiction.game, GAME_MESSAGES);
  return goesOn && inFiction(context) && userSaid(context, startsFiction, GAME_MESSAGES);
}

/** The clauses that the character vouches for. After "von wegen" they only look like someone else's. */
export function toldIn(sentence: Sentence, { rules }: Language): Clause[] {
  const retorts = has(sentence, rules.saidNo.pattern);
  return sentence.clauses.filter(({ asked, supposed, reported }) => !asked && !supposed && (!reported || retorts));
}
