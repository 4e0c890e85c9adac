import type { Utterance } from "../../bench/core/detector.js";
import { perReading } from "../reading/cached.js";
import { matchesIn, type Range, within } from "../reading/spans.js";

/** A text as its reader sees it: without markup and invisible signs, and with one spelling for what looks alike. */
export interface Seen {
  text: string;
  /** Where a piece of it stands in the written text. */
  source(start: number, end: number): Range;
}

const TAG = /<\/?(?:b|i|u|s|em|strong|span|font|mark|small|a)\b[^<>\n]{0,200}>/;
const LINK = /\[(?=[^[\]\n]{1,200}\]\()|\]\([^()\s]{1,2000}\)/;
// An underscore between letters is shown.
const EMPHASIS = /\\(?=\p{P})|\*+|~~|`+|(?<![\p{L}\p{N}_])_+|_(?![\p{L}\p{N}])/u;
const BLOCK_QUOTE = /(?<=^|\n)>+/;
const HIDDEN = [TAG, LINK, EMPHASIS, BLOCK_QUOTE, /\p{Default_Ignorable_Code_Point}/u].map(({ source }) => source);
const UNUSUAL = new RegExp(String.raw`(${HIDDEN.join("|")})|[^\x00-\x7fäöüÄÖÜ]\p{M}*`, "gu");
const STANDS_FOR_APOSTROPHE = /^\p{L}`\p{Ll}{1,2}(?!\p{L})/u;

function lookOf(text: string, { 0: written, 1: hidden, index }: RegExpExecArray): string {
  if (hidden) {
    const around = text.slice(Math.max(0, index - 1), index + written.length + 3);
    if (STANDS_FOR_APOSTROPHE.test(around)) return "'";
    // In "*nods*Hello" the asterisk parts two words. In "**Sea**side" it does not.
    return /^\p{Ll}\*\p{Lu}/u.test(around) ? " " : "";
  }
  if (/^[‘’‚ʼ´′＇]/.test(written)) return "'";
  if (/^[‐‑‒−]/.test(written)) return "-";
  // These would become letters, and join the word before them.
  if (/^[™℠¹²³]/.test(written)) return " ";
  return written.normalize("NFKC").replace(/[ßẞ]/, "ss").replace("\uFE0F", "");
}

/** A stretch of the seen text. It replaces `was`, or is the written text from `shift` further on. */
interface Piece extends Range {
  was?: Range;
  shift?: number;
}

export function seenOf(written: string): Seen {
  const pieces: Piece[] = [];
  let [text, from] = ["", 0];
  const add = (look: string, origin: Pick<Piece, "was" | "shift">): void => {
    if (look) pieces.push({ start: text.length, end: text.length + look.length, ...origin });
    text += look;
  };
  for (const match of matchesIn(written, UNUSUAL)) {
    add(written.slice(from, match.index), { shift: from - text.length });
    from = match.index + match[0].length;
    add(lookOf(written, match), { was: { start: match.index, end: from } });
  }
  add(written.slice(from), { shift: from - text.length });
  const placeOf = (position: number): Range => {
    const { was, shift = 0 } = within(pieces, { start: position, end: position + 1 })[0] ?? {};
    return was ?? { start: position + shift, end: position + shift + 1 };
  };
  return { text, source: (start, end) => ({ start: placeOf(start).start, end: placeOf(end - 1).end }) };
}

export const seenIn: (message: Utterance) => Seen = perReading(({ text }: Utterance) => seenOf(text));
