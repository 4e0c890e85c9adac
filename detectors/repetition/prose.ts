import { cachedByWord, perReading } from "../reading/cached.js";
import { listedPhrases } from "../reading/phrases.js";
import type { Reading, Sentence } from "../reading/reading.js";
import type { Cues } from "./language.js";
import { type Passage, passageOf } from "./passage.js";
import { type Term, termsOf } from "./terms.js";

export interface Unit extends Passage {
  sentence: Sentence;
}

/** The writer's own sentences in a message, without all that recurs by design. */
export interface Prose {
  reading: Reading;
  units: readonly Unit[];
  words: number;
  /** For each key, the positions of the units that hold it. */
  index: ReadonlyMap<number, readonly number[]>;
}

// Text without punctuation is cut into pieces, so that no comparison of two sentences is long.
const LONGEST_UNIT = 80;
// A word in more sentences than this says little about which one is meant.
const MOST_POSTINGS = 16;
const MOST_CANDIDATES = 4;
const NO_CONTENT = new Set([-1]);
const LONGEST_STATUS = 300;

const LABEL = /^(?:\d{1,3}[.)] )?[^\p{L}\n]{0,8}\p{L}+(?: \p{L}+){0,2}[*_]{0,2}:(?=[*_]{0,2} )|^[ *]{0,4}\[[^[\].!?]{1,40}\]/u;
const ITEM_TITLE = /^\S{1,4} \*\*[^*]{1,80}(?::\*\*|\*\*:)/;
const BRACKETED_STATUS = /^[*_ ]{0,4}[[(【][^:=.!?]{1,40}[:=].*[\])】][*_ ]{0,4}$/;
const FINISHED = /[.!?…"]/;
const OPERATOR = /[=≈→^×]| [+*/] | -> /;

/** A heading, a table row, or a line of a status block. A lone line with a colon is speech. */
function isFixture({ line, tokens }: Sentence, { lines }: Reading, cues: Cues): boolean {
  const { layout, text } = line;
  if (layout === "heading" || layout === "row") return true;
  if (text.length > LONGEST_STATUS) return false;
  if (layout === "bold") return !FINISHED.test(text);
  if (BRACKETED_STATUS.test(text)) return true;
  if (lines.length === 1 || !text.includes(":") || tokens[0]?.tag) return false;
  return cues.field.test(text) || (LABEL.test(text) && !FINISHED.test(text));
}

function isFormula({ text }: Sentence, terms: readonly Term[]): boolean {
  return OPERATOR.test(text) && terms.filter(({ role }) => role === "detail").length * 4 >= terms.length;
}

function unitsOf(sentence: Sentence, cues: Cues, catchphrases: readonly string[]): Unit[] {
  const { line } = sentence;
  const label = sentence.start - line.start < 80 ? (ITEM_TITLE.exec(line.text) ?? LABEL.exec(line.text)) : null;
  const from = line.start + (label?.[0].length ?? 0);
  const listed = listedPhrases(sentence, catchphrases);
  let terms = termsOf(sentence, cues);
  if (isFormula(sentence, terms)) return [];
  if (label || listed.length > 0) {
    let next = 0;
    terms = terms.filter(({ token: { start } }) => {
      while ((listed[next]?.end ?? Number.POSITIVE_INFINITY) <= start) next++;
      return start >= from && start < (listed[next]?.start ?? Number.POSITIVE_INFINITY);
    });
  }
  const units: Unit[] = [];
  for (let at = 0; at < terms.length; at += LONGEST_UNIT)
    units.push(Object.assign(passageOf(terms.slice(at, at + LONGEST_UNIT)), { sentence }));
  return units;
}

const keysOf = ({ content }: Passage): ReadonlySet<number> => (content.size > 0 ? content : NO_CONTENT);

function proseOf(reading: Reading, cues: Cues, catchphrases: readonly string[]): Prose {
  const units = reading.own.flatMap((one) => (isFixture(one, reading, cues) ? [] : unitsOf(one, cues, catchphrases)));
  const index = new Map<number, number[]>();
  for (const [position, unit] of units.entries()) {
    for (const key of keysOf(unit)) {
      const known = index.get(key);
      if (!known) index.set(key, [position]);
      else if (known.length < MOST_POSTINGS) known.push(position);
    }
  }
  return { reading, units, index, words: units.reduce((sum, { words }) => sum + words, 0) };
}

const readers = perReading((cues: Cues) =>
  cachedByWord((listed) => {
    const catchphrases: string[] = JSON.parse(listed);
    return perReading((reading: Reading) => proseOf(reading, cues, catchphrases));
  }),
);

/** Indexes each message once, though ten later replies are compared with it. */
export function proseReader(cues: Cues, catchphrases: readonly string[]): (reading: Reading) => Prose {
  return readers(cues)(JSON.stringify(catchphrases));
}

export const wholeOf: (prose: Prose) => Passage = perReading(({ units }: Prose) =>
  passageOf(units.flatMap(({ terms }) => terms)),
);

/** The units that are worth comparing with a passage, likeliest first, in time that does not grow with the message. */
export function candidates({ units, index }: Prose, passage: Passage, before: number = units.length): Unit[] {
  const keys = keysOf(passage);
  const hits: number[] = [];
  for (const key of keys) for (const position of index.get(key) ?? []) if (position < before) hits.push(position);
  if (hits.length < Math.min(2, keys.size)) return [];
  const found: { unit: Unit; votes: number }[] = [];
  hits.sort((a, b) => a - b);
  for (let from = 0, to = 1; to <= hits.length; to++) {
    if (hits[to] === hits[from]) continue;
    const [unit, votes] = [units[hits[from] as number] as Unit, to - from];
    const [least, most] = [Math.min(keys.size, keysOf(unit).size), Math.max(keys.size, keysOf(unit).size)];
    if (votes >= Math.min(4, least / 2) && (votes > 1 || most <= 2)) found.push({ unit, votes: votes - most / 100 });
    from = to;
  }
  return found
    .sort((a, b) => b.votes - a.votes)
    .slice(0, MOST_CANDIDATES)
    .map(({ unit }) => unit);
}
