import { unique } from "../../core/collections.js";
import { lowerWords } from "../../core/text.js";
import { ridgeWeights, type SparseVector, sparseDot } from "../../stats/ridge.js";
import { mean } from "../../stats/summary.js";
import { centroid, dot, weightedSum } from "../../stats/vectors.js";

/** Fewer pairs than this teach no wording, and leave too few to set aside for the scale. */
const FEWEST_TO_FIT = 30;
const FOLDS = 5;
const PENALTY = 2;
/** The squared length of a text's wording, beside 1 for its embedding. */
const WORDING_WEIGHT = 1.5;
const STEM_LETTERS = 5;
/** Puts the mean low example at a tenth of the range and the mean high one at nine tenths. */
const STEEPNESS = 2 * Math.log(9);

export interface Embedded {
  text: string;
  vector: Float32Array;
}

export interface EmbeddedPair {
  language: string;
  low: Embedded;
  high: Embedded;
}

type Position = (reply: Embedded) => number;

interface Direction {
  positionOf: Position;
  /** Where the examples lie on it, in their order. */
  placed: { low: number; high: number }[];
}

/** An embedding hardly tells "I obey you" from "you obey me". Words and their order do. */
function termsOf(text: string): string[] {
  const words = text.split(/([?!,])/).flatMap((part, index) => (index % 2 === 1 ? [part] : lowerWords(part)));
  return unique(
    words.flatMap((word, at) => [word, `${word.slice(0, STEM_LETTERS)}~`, `${words[at - 1] ?? ""} ${word}`]),
  );
}

function meanDifference(pairs: readonly EmbeddedPair[]): Direction {
  const poles = (["low", "high"] as const).map((side) => centroid(pairs.map((pair) => pair[side].vector)));
  const axis = weightedSum(poles, (pole) => (pole === 0 ? -1 : 1));
  const positionOf: Position = ({ vector }) => dot(vector, axis);
  return { positionOf, placed: pairs.map(({ low, high }) => ({ low: positionOf(low), high: positionOf(high) })) };
}

function difference(high: SparseVector, low: SparseVector): SparseVector {
  const sums = new Map(Array.from(high.positions, (position, index) => [position, high.values[index] ?? 0]));
  for (const [index, position] of low.positions.entries())
    sums.set(position, (sums.get(position) ?? 0) - (low.values[index] ?? 0));
  return { positions: Int32Array.from(sums.keys()), values: Float32Array.from(sums.values()) };
}

function fittedDirection(pairs: readonly EmbeddedPair[]): Direction {
  const dimensions = pairs[0]?.low.vector.length ?? 0;
  const known = unique(pairs.flatMap(({ low, high }) => [...termsOf(low.text), ...termsOf(high.text)]));
  const places = new Map(known.map((term, index) => [term, dimensions + index]));
  const featuresOf = ({ text, vector }: Embedded): SparseVector => {
    const terms = termsOf(text);
    const found = terms.flatMap((term) => places.get(term) ?? []);
    const positions = new Int32Array(dimensions).map((_, index) => index);
    const values = new Float32Array(dimensions + found.length).fill(Math.sqrt(WORDING_WEIGHT / terms.length));
    values.set(vector);
    return { positions: Int32Array.from([...positions, ...found]), values };
  };
  const sides = pairs.map(({ low, high }) => ({ low: featuresOf(low), high: featuresOf(high) }));
  const rows = sides.map(({ low, high }) => difference(high, low));
  const weightsOf = (kept: readonly SparseVector[]): Float64Array =>
    ridgeWeights(kept, dimensions + known.length, PENALTY);
  const weights = weightsOf(rows);
  // A fit spreads its own examples wider than new replies, so each is placed by a fit that has not seen it.
  const blind = Array.from({ length: FOLDS }, (_, fold) =>
    weightsOf(rows.filter((_, index) => index % FOLDS !== fold)),
  );
  return {
    positionOf: (reply) => sparseDot(featuresOf(reply), weights),
    placed: sides.map(({ low, high }, index) => {
      const unseen = blind[index % FOLDS] ?? weights;
      return { low: sparseDot(low, unseen), high: sparseDot(high, unseen) };
    }),
  };
}

/** From 0 to 1. Undefined for a language without examples, or whose high ones do not lie above its low ones. */
export type Axis = (reply: Embedded, language: string) => number | undefined;

/** Every language shapes the direction, which evens out topics. The scale is each language's own. */
export function axisOf(pairs: readonly EmbeddedPair[]): Axis {
  const { positionOf, placed } = pairs.length < FEWEST_TO_FIT ? meanDifference(pairs) : fittedDirection(pairs);
  const scales = new Map(
    unique(pairs.map(({ language }) => language)).map((language) => {
      const own = placed.filter((_, index) => pairs[index]?.language === language);
      return [language, { low: mean(own.map(({ low }) => low)), high: mean(own.map(({ high }) => high)) }];
    }),
  );
  return (reply, language) => {
    const { low = 0, high = 0 } = scales.get(language) ?? {};
    return high > low ? 1 / (1 + Math.exp(-STEEPNESS * ((positionOf(reply) - low) / (high - low) - 0.5))) : undefined;
  };
}
