import { straightened } from "../core/text.js";

/** A single mark that touches a word on its outer side is an apostrophe. */
const DIALOGUE = /"[^"]*"|»[^»«]*«|«[^»«]*»|(?<![\p{L}\p{N}])'(?:[^']|'(?=\p{L}))*'(?!\p{L})/gu;
const SENTENCE_END = /[.!?…]["“”»«'’‘*)]*(?=\s|$)/g;

/** What stands outside quotation marks, with a line break where dialogue was. */
export const narrationOf = (text: string): string => straightened(text).replace(DIALOGUE, "\n");

/** Up to the last sentence that leaves no quotation open. */
export function finishedPassage(text: string): string {
  const passages = Array.from(text.matchAll(SENTENCE_END), (end) => text.slice(0, end.index + end[0].length));
  return passages.findLast((passage) => !/["»«]/.test(narrationOf(passage))) ?? "";
}
