import { maskCodeAndLinks, QUOTED } from "../../text/masks.js";
import type { Dialect } from "./dialect.js";

const LOOK_AROUND = 40;
const SENTENCE_START = /(?:^|[\n*.!?…)_\]]) *$/;
const PASSAGE_END = /^ *(?:$|[\n*(_[])/;
/** A phrase made into a noun: "that whole you-never-call thing". */
const HYPHENATED_PHRASE = /(?<![\p{L}-])\p{L}{1,20}(?:-\p{L}{1,20}){2,12}/gu;
const CLOSED = /[.,!?…—~]["'«»],?/;

/** Role-play puts the character's own speech in quotation marks: whole sentences between actions and speech tags. */
function isOwnSpeech(text: string, start: number, end: number, dialect: Dialect): boolean {
  const after = text.slice(end, end + LOOK_AROUND);
  if (!SENTENCE_START.test(text.slice(Math.max(0, start - LOOK_AROUND), start))) return false;
  if (!CLOSED.test(text.slice(end - 2, end)) && !after.startsWith(",")) return false;
  return PASSAGE_END.test(after) || dialect.speechTag.test(after);
}

/** The text without code, links and what it only quotes, at the same length. */
export function ownWords(source: string, dialect: Dialect): string {
  const text = maskCodeAndLinks(source).replace(HYPHENATED_PHRASE, (phrase) => "q".padEnd(phrase.length));
  return text.replace(QUOTED, (quotation: string, start: number) =>
    isOwnSpeech(text, start, start + quotation.length, dialect) ? quotation : "q".padEnd(quotation.length),
  );
}
