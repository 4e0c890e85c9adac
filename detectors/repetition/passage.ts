import type { Range } from "../reading/spans.js";
import { carriesMeaning, type Term } from "./terms.js";

/** What is compared as a unit: a sentence, some of its clauses or a whole reply. */
export interface Passage extends Range {
  terms: readonly Term[];
  /** The terms without fillers. */
  solid: readonly Term[];
  /** Written words. */
  words: number;
  /** The distinct keys of the terms that carry meaning. */
  content: ReadonlySet<number>;
}

export interface Overlap {
  /** From 0 to 1; 1 only for the same wording. */
  score: number;
  /** Terms that carry meaning: in both passages, only in the first, only in the second. */
  shared: Term[];
  added: Term[];
  dropped: Term[];
  /** Only one of the two is negated. */
  flipped: boolean;
}

/** What a word counts, beside a content word in its place. */
interface Weights {
  grammar: number;
  outOfPlace: number;
}

// Two sentences on one subject share words too, but a rewording also keeps them next to each other.
const WEIGHTS: Weights = { grammar: 0.5, outOfPlace: 0.6 };
const REWORDED_AT_MOST = 0.99;

export function passageOf(terms: readonly Term[]): Passage {
  const content = new Set<number>();
  const solid: Term[] = [];
  let words = 0;
  let previous: Term | undefined;
  for (const term of terms) {
    if (term.token !== previous?.token) words++;
    if (term.role !== "filler") solid.push(term);
    if (carriesMeaning(term)) content.add(term.key);
    previous = term;
  }
  return { terms, solid, words, content, start: terms[0]?.token.start ?? 0, end: previous?.token.end ?? 0 };
}

export function countShared({ content }: Passage, other: Passage): number {
  let count = 0;
  for (const key of content) if (other.content.has(key)) count++;
  return count;
}

export function sameWording({ terms }: Passage, other: Passage): boolean {
  return terms.length === other.terms.length && terms.every(({ form }, at) => form === other.terms[at]?.form);
}

/** The positions at which clauses start, and the end. */
export function clauseCuts({ terms }: Passage): number[] {
  const cuts = [0];
  for (let at = 1; at < terms.length; at++) if (terms[at]?.opensClause) cuts.push(at);
  return [...cuts, terms.length];
}

const isNegated = ({ solid }: Passage): boolean => solid.some(({ role }) => role === "negation");

function keepsNeighbour(a: readonly Term[], i: number, b: readonly Term[], j: number): boolean {
  const [before, after] = [b[j - 1]?.key, b[j + 1]?.key];
  const [left, right] = [a[i - 1]?.key, a[i + 1]?.key];
  return left === before || right === after || left === after || right === before;
}

/** A weighted Dice coefficient, in which a word that has lost both its neighbours counts for less. */
export function overlap(now: Passage, before: Passage, weights: Weights = WEIGHTS): Overlap {
  const weightOf = ({ role }: Term): number => (role === "function" ? weights.grammar : 1);
  const [a, b] = [now.solid, before.solid];
  const taken: boolean[] = b.map(() => false);
  const shared: Term[] = [];
  let common = 0;
  for (const [i, term] of a.entries()) {
    let [partner, inPlace] = [-1, false];
    for (let j = 0; j < b.length && !inPlace; j++) {
      if (taken[j] || b[j]?.key !== term.key) continue;
      inPlace = keepsNeighbour(a, i, b, j);
      if (inPlace || partner < 0) partner = j;
    }
    if (partner < 0) continue;
    taken[partner] = true;
    common += weightOf(term) * (inPlace ? 1 : weights.outOfPlace);
    if (carriesMeaning(term)) shared.push(term);
  }
  const add = (sum: number, term: Term): number => sum + weightOf(term);
  const total = b.reduce(add, a.reduce(add, 0));
  return {
    score: sameWording(now, before) ? 1 : Math.min(REWORDED_AT_MOST, (2 * common) / (total || 1)),
    shared,
    added: a.filter((term) => carriesMeaning(term) && !before.content.has(term.key)),
    dropped: b.filter((term) => carriesMeaning(term) && !now.content.has(term.key)),
    flipped: isNegated(now) !== isNegated(before),
  };
}

function stretch({ terms, solid }: Passage, from: number, length: number): Passage {
  return passageOf(
    terms.slice(terms.indexOf(solid[from] as Term), terms.indexOf(solid[from + length - 1] as Term) + 1),
  );
}

/** The longest run that two passages have in common, fillers aside, as it stands in each. */
export function longestRun(now: Passage, before: Passage, least: number): [Passage, Passage] | undefined {
  const [a, b] = [now.solid, before.solid];
  let [inA, inB, longest] = [0, 0, least - 1];
  for (let i = 0; i + longest < a.length; i++) {
    for (let j = 0; j + longest < b.length; j++) {
      let length = 0;
      while (i + length < a.length && a[i + length]?.key === b[j + length]?.key) length++;
      if (length > longest) [inA, inB, longest] = [i, j, length];
    }
  }
  return longest < least ? undefined : [stretch(now, inA, longest), stretch(before, inB, longest)];
}
