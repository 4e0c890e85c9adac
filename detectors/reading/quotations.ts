import { matchesIn, type Range } from "./spans.js";

export interface Quotation extends Range {
  /** False where the reply was cut off, or the speech goes on in the next paragraph. */
  closed: boolean;
}

const MARK = /["“”„»«'‘’‚‹›]/g;
const SINGLE = "'‘’‚‹›";
const BEFORE_OPENING = /[\s([{*_—–:;,>~/-]/;
const WORD = /[\p{L}\p{N}]/u;
const LONGEST_SINGLE = 600;
const LONGEST_DOUBLE = 4000;

const canOpen = (text: string, at: number): boolean =>
  (at === 0 || BEFORE_OPENING.test(text.charAt(at - 1)) || /[.!?…]["»„]\p{Lu}/u.test(text.slice(at - 1, at + 2))) &&
  /[^\s,;:!?)]/.test(text.charAt(at + 1));

const lineEnd = (text: string, at: number): number => (text.includes("\n", at) ? text.indexOf("\n", at) : text.length);

/** An apostrophe inside a word, or after a plural, closes nothing while a better mark follows. */
function singleEnd(text: string, marks: readonly number[], first: number): number | undefined {
  const start = marks[first] as number;
  // "'em", "'til", "'ne" and "'90s" are shortened words.
  if (/^(?:em|til|tis|cause|bout|round|n|ne[mnr]?|\d0s)\b/i.test(text.slice(start + 1, start + 8))) return undefined;
  let weak: number | undefined;
  for (let next = first + 1; next < marks.length; next++) {
    const at = marks[next] as number;
    if (at - start > LONGEST_SINGLE || text.slice(marks[next - 1], at).includes("\n")) break;
    if (!SINGLE.includes(text.charAt(at))) continue;
    if (/\s/.test(text.charAt(at - 1))) break;
    if (WORD.test(text.charAt(at + 1))) continue;
    if (!/s|in/.test(text.slice(at - 2, at))) return at;
    weak ??= at;
  }
  return weak;
}

function doubleEnd(text: string, marks: readonly number[], first: number): number | undefined {
  const start = marks[first] as number;
  let nested: number | undefined;
  let fallback: number | undefined;
  let crossed = false;
  for (let next = first + 1; next < marks.length; next++) {
    const at = marks[next] as number;
    if (at - start > LONGEST_DOUBLE) break;
    crossed ||= text.slice(marks[next - 1], at).includes("\n");
    if (SINGLE.includes(text.charAt(at))) continue;
    const opens = /[\s(]/.test(text.charAt(at - 1)) && /[^\s,.;:!?)]/.test(text.charAt(at + 1));
    // A poem or a letter runs over lines. Speech that goes on in a new paragraph opens again instead.
    if (crossed) return fallback ?? (opens || canOpen(text, at) ? undefined : at);
    if (opens) nested = at;
    else if (nested === undefined) return at;
    else [nested, fallback] = [undefined, at];
  }
  return fallback;
}

/** The outermost quotations, in any of the usual marks, the marks included. */
export function quotationsIn(text: string): Quotation[] {
  const marks = matchesIn(text, MARK).map(({ index }) => index);
  const found: Quotation[] = [];
  let from = 0;
  for (const [position, start] of marks.entries()) {
    if (start < from || !canOpen(text, start)) continue;
    const single = SINGLE.includes(text.charAt(start));
    const last = single ? singleEnd(text, marks, position) : doubleEnd(text, marks, position);
    if (last === undefined && (single || !/[\p{L}.…]/u.test(text.charAt(start + 1)))) continue;
    from = last === undefined ? lineEnd(text, start) : last + 1;
    found.push({ start, end: from, closed: last !== undefined });
  }
  return found;
}
