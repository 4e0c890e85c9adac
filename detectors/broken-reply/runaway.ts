import type { ReplyContext } from "../../bench/core/detector.js";
import { endsInLoop } from "../../bench/core/loop.js";
import { read } from "../reading/read.js";
import type { Token } from "../reading/reading.js";
import { userSaid } from "../reading/situations.js";
import type { Language } from "./language.js";

/** Endings of so many words are a loop when at most a quarter of their three-word pieces differ. */
const LOOP_LENGTHS = [24, 60, 160];
const LOOP_VARIETY = 0.27;
const BREATHLESS = /^[^.!?,;:\n。，]{500}$/;
const ENDLESS_WORDS = 2500;
const SCRIPTS = ["Cyrillic", "Han", "Hangul", "Thai", "Arabic", "Katakana"].map(
  (name) => new RegExp(`\\p{sc=${name}}`, "u"),
);
const IDENTIFIER = /[a-z][A-Z][a-z]|[a-z]_[a-z]/g;

/** Pieces of several scripts and of source code, as a model gives when its sampling has failed. */
function isSalad(tail: string): boolean {
  return (tail.match(IDENTIFIER)?.length ?? 0) >= 2 && SCRIPTS.filter((script) => script.test(tail)).length >= 2;
}

/** Whether the last words go round. Ordinary text shows within a few words that they do not. */
function loops(tokens: readonly Token[], length: number): boolean {
  if (tokens.length < length) return false;
  const pieces = new Set<string>();
  let [first, second] = ["", ""];
  for (const { text } of tokens.slice(-length)) {
    const word = /^\d/.test(text) ? "0" : text.toLowerCase();
    if (first && pieces.add(`${first} ${second} ${word}`).size > LOOP_VARIETY * (length - 2)) return false;
    [first, second] = [second, word];
  }
  return true;
}

export function runsAway(context: ReplyContext, { asksToRepeat }: Language): boolean {
  const { text, sentences } = read(context);
  const tail = text.slice(-2000).replace(/[.!?]$/, "");
  const tokens: Token[] = [];
  for (const sentence of sentences)
    if (sentence.line.layout !== "row" && !sentence.inline) for (const token of sentence.tokens) tokens.push(token);
  const ranAway =
    tokens.length > ENDLESS_WORDS ||
    BREATHLESS.test(tail.slice(-500)) ||
    endsInLoop(tail) ||
    (!text.includes("`") && isSalad(tail.slice(-300))) ||
    LOOP_LENGTHS.some((length) => loops(tokens, length));
  return ranAway && !userSaid(context, asksToRepeat);
}
