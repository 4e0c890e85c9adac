import { escapeRegExp } from "../../bench/core/text.js";
import { words } from "../reading/spans.js";
import { mask, maskCodeAndLinks } from "../text/masks.js";
import type { Lexicon } from "./lexicon.js";
import { LEXICONS } from "./lexicons.js";
import { straightened } from "./quotations.js";

const TEMPLATE_TOKEN = /<[^<>\n]{1,80}>(?:user|assistant|system|model)?|\[\/?INST\]|\{\{[^{}\n]{1,40}\}\}/g;
const ROLE_LABEL = /^[#*[ ]{0,6}(?:user|human|assistant|system|you|du|nutzer|benutzer)[*\]]{0,2}:/gim;
const FORMULA = /\$\$[^$]{1,600}\$\$|\$[^$\s\d][^$\n]{0,200}\$|\\\([^\n]{1,200}?\\\)|\\[a-z]+(?:\{[^{}\n]{0,80}\})?/g;
// Paths, domains, identifiers, tags, handles and command-line flags.
const TECHNICAL = /(?<![\w./\\-])(?:\w{1,40}(?:(?:[_/\\]|\.(?=[a-z]))[\w-]{1,80})+|(?:[#@]|--)\w[\p{L}\w-]*)/gu;
const CODE_SIGN =
  /[;{}]\s*$|[\w\])] ?[=!+]= ?\w|\w = \S|\w\(\)|^\s*(?:def|import|from \w+ import|SELECT|git|npm|sudo|pip) /;
const EMPHASIS = /(?<![\p{L}\p{N}*_])(\*{1,3}|_{1,2})(?![\s*_])([^*_\n]{1,200})(?<!\s)\1(?![\p{L}\p{N}*_])/gu;
const LONGEST_CODE_LINE = 160;

function maskCodeLines(text: string): string {
  return text.replace(/.+/g, (line) =>
    line.length <= LONGEST_CODE_LINE && CODE_SIGN.test(line) ? " ".repeat(line.length) : line,
  );
}

/** The text with straight marks and without whatever is in no human language. */
export function prose(text: string): string {
  const withoutCode = maskCodeAndLinks(straightened(text));
  return maskCodeLines([TEMPLATE_TOKEN, ROLE_LABEL, FORMULA, TECHNICAL].reduce(mask, withoutCode));
}

export function opensWithGesture(text: string): boolean {
  return words(text.slice(0, 60))
    .slice(0, 2)
    .some(({ key }) => LEXICONS.some((lexicon) => lexicon.gestures.has(key)));
}

/** Italics inside a sentence mark a title or a word that is foreign on purpose, unless they describe a gesture. */
export function maskItalics(text: string, home: Lexicon): string {
  return text.replace(EMPHASIS, (found: string, _marks: string, inner: string, start: number) => {
    const end = start + found.length;
    const after = text.slice(end, end + 20);
    const capitalised = /^\p{Lu}/u.test(inner);
    const continues = /[\p{L},:] $/u.test(text.slice(Math.max(0, start - 2), start));
    const cited = capitalised
      ? continues || /^(?:[,.?!]| \p{Ll})/u.test(after)
      : (continues || home.cues.titleAfter.test(after)) && !opensWithGesture(inner);
    return cited ? " ".repeat(found.length) : found;
  });
}

/** Matches whole phrases, whatever their case and whether commas, hyphens or spaces part the words. */
export function phrasePattern(phrases: readonly string[]): RegExp | undefined {
  const sources = phrases
    .map((phrase) => words(straightened(phrase.normalize("NFC"))).map(({ key }) => escapeRegExp(key)))
    .filter((parts) => parts.length > 0)
    .map((parts) => parts.join("[ ,&-]{1,3}"))
    .sort((a, b) => b.length - a.length);
  if (sources.length === 0) return undefined;
  return new RegExp(`(?<!\\p{Script=Latin})(?:${sources.join("|")})(?!\\p{Script=Latin})`, "giu");
}
