import { escapeRegExp } from "../../bench/core/text.js";
import { words } from "../reading/spans.js";
import { mask, maskCodeAndLinks } from "../text/masks.js";

const HEADING = /^ {0,3}(?:#{1,6} .*|\*\*[^*\n]{1,79}[^*\n.!?]\*\*:? *)$/gm;
const TABLE_OR_STATUS_ROW = /^(?=.*(?:\||│|\S [·•] )).*$/gm;
const FORMULA_LINE = /^(?=.*(?:[\w)] ?[=≈→^] ?[\w(-]| \+ \w| -> )).*$/gm;
const BRACKETED_STATUS = /[[{【<][^[\]{}【】<>\n:=]{1,40}[:=][^[\]{}【】<>\n]{0,200}(?<![.!?])[\]}】>]/g;
const FIELD_LINE = /^[^\p{L}\n]{0,8}\p{L}+(?: \p{L}+)?[*_]{0,2}: [^\n.!?"]{1,100}$/gmu;
const LEADING_TAG = /^[ *]{0,4}\[[^[\]\n.!?]{1,40}\]/gm;
const LEADING_LABEL = /^[^\p{L}\n]{0,8}\p{L}+(?: \p{L}+){0,2}[*_]{0,2}:(?=[*_]{0,2} )/gmu;
const LIST_NUMBER = /^ {0,8}\d{1,3}[.)](?= )/gm;
const HTML_TAG = /<\/?[a-z][^<>\n]{0,200}>/gi;

/** One style of quotation mark and apostrophe. The length stays the same. */
export function straightened(text: string): string {
  return text.replace(/[‘’‚ʼ´‹›]|(?<=\p{L})`(?=\p{L})/gu, "'").replace(/[“”„«»]/g, '"');
}

export function catchphrasePattern(catchphrases: readonly string[]): RegExp | undefined {
  const patterns = catchphrases
    .map((phrase) => straightened(phrase.normalize("NFC")))
    .map((phrase) => words(phrase).map((word) => escapeRegExp(word.text)))
    .filter((parts) => parts.length > 0)
    .sort((a, b) => b.length - a.length)
    .map((parts) => parts.join("[^\\p{L}\\p{N}]{1,8}"));
  if (patterns.length === 0) return undefined;
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${patterns.join("|")})(?![\\p{L}\\p{N}])`, "giu");
}

/** The text with all blanked out that recurs by design: code, links, formulas, headings, status lines and labels. */
export function prose(text: string): string {
  let rest = maskCodeAndLinks(straightened(text));
  for (const markup of [
    HEADING,
    TABLE_OR_STATUS_ROW,
    BRACKETED_STATUS,
    HTML_TAG,
    FORMULA_LINE,
    LEADING_TAG,
    LIST_NUMBER,
  ]) {
    rest = mask(rest, markup);
  }
  if (!rest.includes(":")) return rest;
  // A lone line with a colon is speech; beside other lines it is a field.
  return mask(rest.includes("\n") ? mask(rest, FIELD_LINE) : rest, LEADING_LABEL);
}
