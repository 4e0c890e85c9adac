import { carriesMeaning, type Role, type Term } from "./lexicon.js";

export interface Token extends Term {
  start: number;
  end: number;
  /** Number of the written word in its message. The parts of a contraction share one. */
  word: number;
  opensClause: boolean;
}

/** A run of tokens that is compared as a unit: a sentence, some of its clauses or a whole reply. */
export interface Passage {
  tokens: readonly Token[];
  start: number;
  end: number;
  /** Written words. */
  words: number;
  weight: number;
  /** Equal for passages that are the same word for word. */
  wording: string;
  /** The distinct keys of the tokens that carry meaning. */
  content: ReadonlySet<string>;
}

export const WEIGHTS: Readonly<Record<Role, number>> = {
  content: 1,
  detail: 1,
  negation: 1,
  function: 0.5,
  filler: 0.15,
};

// Bounds the number of clause runs in a sentence that is one long list.
const MOST_CLAUSES = 10;

export function passageOf(tokens: readonly Token[]): Passage {
  const content = new Set<string>();
  let weight = 0;
  let wording = "";
  let words = 0;
  let lastWord = -1;
  for (const token of tokens) {
    weight += WEIGHTS[token.role];
    wording += `${token.form} `;
    if (token.word !== lastWord) words++;
    lastWord = token.word;
    if (carriesMeaning(token)) content.add(token.key);
  }
  return { tokens, start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0, words, weight, wording, content };
}

/** The positions at which clauses start, and the end. */
export function clauseCuts({ tokens }: Passage): number[] {
  return [
    ...tokens.flatMap((token, position) => (position === 0 || token.opensClause ? [position] : [])),
    tokens.length,
  ];
}

/** The runs of whole clauses that are about `length` tokens long, the passage itself left out. */
export function clauseRuns(passage: Passage, length: number): Passage[] {
  const cuts = clauseCuts(passage);
  return cuts.flatMap((from, position) =>
    cuts
      .slice(position + 1, position + 1 + MOST_CLAUSES)
      .filter((to) => to - from < passage.tokens.length && Math.abs(to - from - length) <= 1 + length / 4)
      .map((to) => passageOf(passage.tokens.slice(from, to))),
  );
}

export function countShared(keys: ReadonlySet<string>, others: ReadonlySet<string>): number {
  if (keys.size > others.size) return countShared(others, keys);
  let count = 0;
  for (const key of keys) if (others.has(key)) count++;
  return count;
}
