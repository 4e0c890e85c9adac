import { matchesIn, type Word } from "../reading/spans.js";
import { maskCodeAndLinks } from "../text/masks.js";

/** A word, a mark or a whole quotation. */
export type Token = Word;

/** The key of a quotation. */
export const QUOTE = '"';
/** The key of every mark that ends a sentence, other than a question mark. */
export const STOP = ".";

// A quotation may run to the end of its line, because replies get cut off.
const DOUBLE_QUOTED = /(?<![\p{L}\p{N}])"[^"\n]+"?/u;
const INNER = String.raw`(?:[^'\n]|(?<=\p{L})'(?=\p{L})){1,600}`;
const SINGLE_QUOTED = String.raw`(?<![\p{L}\p{N}])'(?:(?=\S)${INNER}'(?![\p{L}\p{N}])|(?=\p{Lu})${INNER}(?=\n|$))`;
const ABBREVIATION = /(?:[zdu]\. ?[BhaA]|e\.g|i\.e|Mrs?|Ms|Dr|bzw|ca)\./;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:(?:['-]|(?<=\d)[.:,](?=\d))[\p{L}\p{N}][\p{L}\p{N}\p{M}]*)*/u;
const PAUSE = /[,;:–—]|(?<= )-(?= )/;
const END = /[.!?…]+|[\n¶]|\p{Extended_Pictographic}/u;
const TOKEN = new RegExp(
  `(${ABBREVIATION.source}|${WORD.source})|(${DOUBLE_QUOTED.source}|${SINGLE_QUOTED})|(${PAUSE.source})|${END.source}`,
  "gu",
);
const BREAKS = new Set([",", ";", ":", "-", QUOTE]);

/** The text at the same length, without code and links and with one style of quotation marks. */
export function plainText(text: string): string {
  return maskCodeAndLinks(text)
    .replace(/[“”„‟«»]/g, '"')
    .replace(/[‘’‚‹›ʼ´]/g, "'");
}

function keyOf([text, word, quotation, pause]: RegExpMatchArray): string {
  if (word) return word.toLowerCase();
  if (quotation) return QUOTE;
  if (pause) return pause === "–" || pause === "—" ? "-" : pause;
  return text.includes("?") ? "?" : STOP;
}

/** Of a plain text. `offset` is where it starts in the reply. */
export function tokenise(text: string, offset: number = 0): Token[] {
  return matchesIn(text, TOKEN).map((match) => {
    const start = offset + match.index;
    return { text: match[0], key: keyOf(match), start, end: start + match[0].length };
  });
}

/** Whether a clause may start after this token. No token means the edge of the sentence. */
export function isBreak(token: Token | undefined): boolean {
  return token === undefined || BREAKS.has(token.key);
}

export function isCapitalised(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}

/** The form that the languages' patterns run on. */
export function lineOf(tokens: readonly Token[]): string {
  return tokens.map((token) => token.key).join(" ");
}

/** The line of a plain text, with the words of its quotations spelled out. */
export function spelledOut(text: string): string {
  return lineOf(tokenise(text.replace(/"|(?<!\p{L})'|'(?!\p{L})/gu, " ")));
}
