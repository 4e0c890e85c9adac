import type { ReplyContext } from "../../bench/core/detector.js";
import { endsInLoop } from "../../bench/core/loop.js";
import { read } from "../reading/read.js";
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

export function runsAway(context: ReplyContext, { asksToRepeat }: Language): boolean {
  const { text, sentences } = read(context);
  const tail = text.slice(-2000).replace(/[.!?]$/, "");
  const tokens = sentences.flatMap(({ tokens, line, inline }) => (line.layout === "row" || inline ? [] : tokens));
  const words = tokens.slice(-160).map(({ text }) => (/^\d/.test(text) ? "0" : text.toLowerCase()));
  const pieces = words.slice(2).map((word, at) => `${words[at]} ${words[at + 1]} ${word}`);
  const loops = (length: number): boolean =>
    words.length >= length && new Set(pieces.slice(2 - length)).size <= LOOP_VARIETY * (length - 2);
  const ranAway =
    tokens.length > ENDLESS_WORDS ||
    BREATHLESS.test(tail.slice(-500)) ||
    endsInLoop(tail) ||
    (!text.includes("`") && isSalad(tail.slice(-300))) ||
    LOOP_LENGTHS.some(loops);
  return ranAway && !userSaid(context, asksToRepeat);
}
