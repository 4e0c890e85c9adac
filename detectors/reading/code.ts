import { type Span, spansIn } from "./spans.js";

const FENCED = /```[\s\S]*?(?:```|$)|(?<!\p{L})`[^`\n]{1,200}`/u;
const LINK = /\b(?:https?:\/\/|www\.)[^\s<>"]*[^\s<>".,;:!?)]|(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64})+/;
const JSON_OBJECT = /\{\s{0,40}"[\w-]{1,40}" ?:(?:[^{}]|\{[^{}]{0,600}\}){0,1200}\}/;
const TAG = /<[/|]?[a-zA-Z_][^<>\n]{0,200}>|\{\{[^{}\n]{1,40}\}\}/;
const FORMULA = /\$\$[^$]{1,600}\$\$|\$[^$\s\d][^$\n]{0,200}(?<!\s)\$|\\\([^\n]{1,200}?\\\)|\\\[[^\]]{1,600}\\\]/;

const joined = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "gu");
export const CODE_AND_LINKS: RegExp = joined(FENCED, LINK);
const MACHINE_TEXT = joined(FENCED, LINK, JSON_OBJECT, TAG, FORMULA);

/** Whatever is in no human language. */
export function codeIn(text: string): Span[] {
  // Most messages hold none, and this is much quicker to rule out.
  return /[`@{<$\\]|:\/\/|www\./.test(text) ? spansIn(text, MACHINE_TEXT) : [];
}
