import { stageDirections } from "../reading/plain.js";
import { mask, QUOTED } from "../text/masks.js";
import type { Passage } from "./passage.js";
import type { Reading } from "./reading.js";

const BLOCK_QUOTE = /^ {0,3}>.*$/gm;
const QUOTATIONS = new RegExp(`${QUOTED.source}|${BLOCK_QUOTE.source}`, "gmu");

const unquotedTexts = new WeakMap<Reading, string>();

/** The prose without its quotations. Where all speech is in quotation marks, they mark no quotation. */
function unquoted(reading: Reading): string {
  let text = unquotedTexts.get(reading);
  if (text === undefined) {
    text = mask(reading.text, QUOTATIONS);
    const letters = (piece: string): number => piece.match(/\p{L}+/gu)?.length ?? 0;
    const acted = stageDirections(text).reduce((sum, direction) => sum + letters(direction.text), 0);
    if (letters(text) === acted) text = reading.text;
    unquotedTexts.set(reading, text);
  }
  return text;
}

/** Most of the passage stands in quotation marks, and the reply speaks outside them too. */
export function isQuoted(reading: Reading, { tokens }: Passage): boolean {
  const text = unquoted(reading);
  return tokens.filter(({ start }) => text[start] === " ").length > tokens.length * 0.6;
}
