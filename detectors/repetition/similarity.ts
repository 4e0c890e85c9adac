import { carriesMeaning } from "./lexicon.js";
import { type Passage, type Token, WEIGHTS } from "./passage.js";

export interface Overlap {
  /** From 0 to 1; 1 only for the same wording. */
  score: number;
  /** Tokens that carry meaning and are in both passages. */
  shared: number;
  /** Tokens that carry meaning and are only in the first passage. */
  added: Token[];
  /** The same for the second. */
  dropped: Token[];
  /** Only one of the two is negated. */
  flipped: boolean;
}

// Two sentences on one subject share words too, but a rewording also keeps them next to each other.
const OUT_OF_PLACE = 0.6;
const REWORDED_AT_MOST = 0.99;

/** For each token, the keys on either side of it. Fillers are passed over, and the edges count as a neighbour. */
function neighbours(tokens: readonly Token[]): Map<Token, [string, string]> {
  const solid = tokens.filter((token) => token.role !== "filler");
  return new Map(solid.map((token, at) => [token, [solid[at - 1]?.key ?? "", solid[at + 1]?.key ?? ""]]));
}

export function isNegated(passage: Passage): boolean {
  return passage.tokens.some((token) => token.role === "negation");
}

/** A weighted Dice coefficient over stems, in which a word that has lost both its neighbours counts for less. */
export function overlap(a: Passage, b: Passage): Overlap {
  if (a.wording === b.wording) {
    return { score: 1, shared: a.tokens.filter(carriesMeaning).length, added: [], dropped: [], flipped: false };
  }
  const unused = new Map<string, number>();
  for (const { key } of b.tokens) unused.set(key, (unused.get(key) ?? 0) + 1);
  const pairs = new Set<string>();
  for (const [{ key }, sides] of neighbours(b.tokens)) for (const side of sides) pairs.add(`${key} ${side}`);
  const around = neighbours(a.tokens);
  let common = 0;
  let shared = 0;
  for (const token of a.tokens) {
    const left = unused.get(token.key) ?? 0;
    if (left === 0) continue;
    unused.set(token.key, left - 1);
    const inPlace = around.get(token)?.some((side) => pairs.has(`${token.key} ${side}`)) ?? true;
    common += WEIGHTS[token.role] * (inPlace ? 1 : OUT_OF_PLACE);
    if (carriesMeaning(token)) shared++;
  }
  return {
    score: Math.min(REWORDED_AT_MOST, (2 * common) / (a.weight + b.weight)),
    shared,
    added: a.tokens.filter((token) => carriesMeaning(token) && !b.content.has(token.key)),
    dropped: b.tokens.filter((token) => carriesMeaning(token) && !a.content.has(token.key)),
    flipped: isNegated(a) !== isNegated(b),
  };
}

/** Where the longest run of tokens that both passages have starts in each, and its length. */
export function longestRun(a: Passage, b: Passage): { inA: number; inB: number; length: number } {
  const best = { inA: 0, inB: 0, length: 0 };
  const lengths = new Uint16Array(b.tokens.length + 1);
  a.tokens.forEach((token, i) => {
    for (let j = b.tokens.length; j > 0; j--) {
      const length = b.tokens[j - 1]?.key === token.key ? (lengths[j - 1] ?? 0) + 1 : 0;
      lengths[j] = length;
      if (length > best.length) Object.assign(best, { inA: i + 1 - length, inB: j - length, length });
    }
  });
  return best;
}
