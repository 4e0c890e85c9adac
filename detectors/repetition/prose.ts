import { cachedByWord, perReading } from "../reading/cached.js";
import { listedPhrases } from "../reading/phrases.js";
import type { Reading, Sentence } from "../reading/reading.js";
import type { Cues } from "./language.js";
import { type Passage, passageOf, sameWording } from "./passage.js";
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
const MOST_POSTINGS = 12;
const MOST_CANDIDATES = 4;
const NO_CONTENT = new Set([-1]);
const LONGEST_STATUS = 300;

const LABEL =
  /^(?:\d{1,3}[.)] )?[^\p{L}\n]{0,8}\p{L}+(?: \p{L}+){0,2}[*_]{0,2}:(?=[*_]{0,2} )|^[ *]{0,4}\[[^[\].!?]{1,40}\]/u;
const ITEM_TITLE = /^\S{1,4} \*\*[^*]{1,80}(?::\*\*|\*\*:)/;
const BRACKETED_STATUS = /^[*_ ]{0,4}[[(【][^:=.!?]{1,40}[:=].*[\])】][*_ ]{0,4}$/;
const SCENE_HEADER =
  /^[*_]{0,2}(?:\p{Extended_Pictographic}\uFE0F? ?[*_]{0,2}\p{Lu}|\[\p{Lu}.*[,\d–—|-].*\][*_ ]{0,3}$)/u;
const BOLD_LABEL = /^\P{L}{0,4}\*\*[^*]{1,30}(?::\*\*|\*\*:)/u;
const FIELD_NAME = /^\P{L}{0,8}(?:\p{L}+ )?(\p{L}+)\**:/u;
const FINISHED = /[.!?…"]/;
const OPERATOR = /[=≈→^×]| [+*/] | -> /;

/** A heading, a table row, or a line of a status block. A lone line with a colon is speech. */
function isFixture({ line, tokens }: Sentence, { lines }: Reading, cues: Cues): boolean {
  const { layout, text } = line;
  if (layout === "heading" || layout === "row") return true;
  if (text.length > LONGEST_STATUS) return false;
  if (layout === "bold") return !FINISHED.test(text);
  if (BRACKETED_STATUS.test(text)) return true;
  if (lines.length === 1 || tokens[0]?.tag) return false;
  if ((SCENE_HEADER.test(text) || LABEL.test(text)) && !FINISHED.test(text)) return true;
  const name = text.includes(":") ? FIELD_NAME.exec(text)?.[1]?.toLowerCase() : undefined;
  return cues.fields.includes(name ?? "") || (layout === "prose" && BOLD_LABEL.test(text) && !/["?]/.test(text));
}

function isFormula({ text }: Sentence, terms: readonly Term[]): boolean {
  return OPERATOR.test(text) && terms.filter(({ role }) => role === "detail").length * 4 >= terms.length;
}

function unitOf(terms: readonly Term[], sentence: Sentence): Unit {
  const { solid, words, content, start, end } = passageOf(terms);
  return { terms, solid, words, content, start, end, sentence };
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
    units.push(unitOf(terms.length > LONGEST_UNIT ? terms.slice(at, at + LONGEST_UNIT) : terms, sentence));
  return units;
}

const keysOf = ({ content }: Passage): ReadonlySet<number> => (content.size > 0 ? content : NO_CONTENT);

function proseOf(reading: Reading, cues: Cues, catchphrases: readonly string[]): Prose {
  const units: Unit[] = [];
  for (const sentence of reading.own)
    if (!isFixture(sentence, reading, cues)) units.push(...unitsOf(sentence, cues, catchphrases));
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
  for (const key of keys) {
    const positions = index.get(key);
    if (positions) for (const position of positions) if (position < before) hits.push(position);
  }
  const found: { unit: Unit; votes: number }[] = [];
  for (let at = 0; at < hits.length; at++) {
    const position = hits[at] as number;
    if (position < 0) continue;
    let votes = 1;
    for (let next = at + 1; next < hits.length; next++) {
      if (hits[next] !== position) continue;
      hits[next] = -1;
      votes++;
    }
    if (votes === 1 && keys.size > 2) continue;
    const unit = units[position] as Unit;
    const { size } = keysOf(unit);
    if (votes >= Math.min(4, size / 2, keys.size / 2) && (votes > 1 || size <= 2))
      found.push({ unit, votes: votes - size / 100 + (sameWording(unit, passage) ? 1 : 0) });
  }
  if (found.length === 0) return [];
  return found
    .sort((a, b) => b.votes - a.votes)
    .slice(0, MOST_CANDIDATES)
    .map(({ unit }) => unit);
}
