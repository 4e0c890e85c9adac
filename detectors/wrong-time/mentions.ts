import { remembered } from "../../bench/core/collections.js";
import { matchesIn } from "../reading/spans.js";
import type { Surroundings, Term } from "./language.js";
import { lineAfter, lineBefore, type Sentence, sourceOf } from "./line.js";

/** A piece of a sentence's line, from the space before its first word to the end of its last. */
export interface Place {
  from: number;
  to: number;
}

export interface Mention<Meaning> extends Place {
  meaning: Meaning;
}

/** What turns a time expression into something else: "Guten-Morgen-Kuss", "9.30 €". */
const COMPOUND_OR_UNIT = /^(?:-(?!ish)\p{L}| ?[%°€$£])/u;

const anyTerms = new Map<readonly Term<unknown>[], RegExp>();

/** The time expressions of a sentence, in order. Of two that overlap, the earlier and then the longer one stands. */
export function mentionsIn<Meaning>(sentence: Sentence, terms: readonly Term<Meaning>[]): Mention<Meaning>[] {
  const found: Mention<Meaning>[] = [];
  // Most sentences have none, which one pass shows sooner than fifty.
  const anyTerm = remembered(
    anyTerms,
    terms,
    () => new RegExp(` (?:${terms.map(({ source }) => source).join("|")})(?= )`),
  );
  if (!anyTerm.test(sentence.line)) return found;
  for (const { pattern, read } of terms) {
    for (const match of matchesIn(sentence.line, pattern)) {
      const from = match.index;
      const to = from + match[0].length;
      const { text, end } = sourceOf(sentence, from, to);
      if (COMPOUND_OR_UNIT.test(sentence.text.slice(end - sentence.start, end - sentence.start + 4))) continue;
      const meaning = read([match[0].trim(), ...match.slice(1)], text);
      if (meaning) found.push({ from, to, meaning });
    }
  }
  let covered = 0;
  return found
    .sort((a, b) => a.from - b.from || b.to - a.to)
    .filter(({ from, to }) => {
      if (from < covered) return false;
      covered = to;
      return true;
    });
}

/** The clause that holds a place, with its two marks, and with `filling` instead of the place. */
export function clauseAround(sentence: Sentence, { from, to }: Place, filling: string): string {
  const before = filling.startsWith(" ,") ? "" : lineBefore(sentence, from);
  const after = lineAfter(sentence, to);
  const end = after.indexOf(" , ");
  return `${before.slice(Math.max(0, before.lastIndexOf(" , ")))}${filling}${end < 0 ? after : after.slice(0, end + 3)}`;
}

/** The expression together with its frame, if it stands in that frame. */
export function framed(sentence: Sentence, { from, to }: Place, frame: Surroundings): Place | undefined {
  const following = lineAfter(sentence, to);
  const after = frame.after ? frame.after.exec(following)?.[0] : "";
  if (after === undefined) return undefined;
  const leading = lineBefore(sentence, from);
  const before = frame.before ? frame.before.exec(leading)?.[0] : "";
  if (before === undefined) return undefined;
  const place = { from: from - before.length, to: to + after.length };
  return frame.unless?.test(clauseAround(sentence, place, `${before} _${after}`)) ? undefined : place;
}
