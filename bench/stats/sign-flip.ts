import { seededRandom } from "../core/random.js";
import { sum } from "./summary.js";

export const ALPHA = 0.05;
/** Four values have 16 sign patterns, so no result among them is rarer than 1 in 16. */
export const FEWEST_DIFFERING = 5;

/** The same bound where several candidates share the 5%: six pairs for two or three, and seven for up to six. */
export const fewestPairs = (candidates: number = 1): number => Math.ceil(Math.log2(candidates / ALPHA));

const FLIPS = 10_000;
export const ROUNDING = 1e-9;

export function differing(values: readonly number[]): number {
  return values.filter((value) => Math.abs(value) > ROUNDING).length;
}

/** The sum over the root sum of squares, so that measures of any scale weigh alike. Four equal values give 2. */
export function steadiness(values: readonly number[]): number {
  return sum(values) / scaleOf(values);
}

function scaleOf(values: readonly number[]): number {
  const norm = Math.sqrt(sum(values.map((value) => value ** 2)));
  return norm > ROUNDING ? norm : Infinity;
}

/**
 * Every pattern where there are few enough, else the observed one and a seeded sample, in which a unit's signs do not
 * depend on how many units follow it. One array is reused.
 */
function* signPatterns(units: number, flips: number): Generator<Int8Array> {
  const signs = new Int8Array(units);
  const exact = 2 ** units <= flips;
  const streams = Array.from({ length: Math.ceil(units / 32) }, (_, word) =>
    word === 0 ? seededRandom("sign-flip") : seededRandom("sign-flip", word),
  );
  for (let pattern = 0; pattern < (exact ? 2 ** units : flips); pattern++) {
    let bits = pattern;
    for (let unit = 0; unit < units; unit++, bits >>>= 1) {
      if (!exact && pattern > 0 && unit % 32 === 0) bits = (streams[unit / 32]?.() ?? 0) * 2 ** 32;
      signs[unit] = bits & 1 ? -1 : 1;
    }
    yield signs;
  }
}

/**
 * One-sided p-values that each measure is above zero, corrected for the whole family by step-down max-T.
 * Every measure lists the same units (conversations or pairs) in the same order, with 0 where it has no value,
 * and may end early.
 * A measure counts only where its sum reaches its entry in `leastSums`, in the flipped data as in the real. That keeps
 * the test exact, and a measure that is far from its minimum costs the others no power.
 * `maxima` has the largest statistic under each pattern.
 */
export function signFlipFamily(
  measures: readonly (readonly number[])[],
  flips: number = FLIPS,
  leastSums: readonly (number | undefined)[] = [],
): { corrected: number[]; maxima: Float64Array } {
  const ranked = measures
    .map((values, index) => ({ values, index, least: (leastSums[index] ?? -Infinity) - ROUNDING }))
    .filter(({ values, least }) => sum(values.map(Math.abs)) >= least)
    .map(({ values, index, least }) => {
      const statistic = sum(values) >= least ? steadiness(values) : -Infinity;
      return { index, least, values: Float64Array.from(values), scale: scaleOf(values), statistic, reached: 0 };
    })
    .sort((a, b) => a.statistic - b.statistic || 0);
  const maxima: number[] = [];
  for (const signs of signPatterns(Math.max(0, ...measures.map(({ length }) => length)), flips)) {
    let largest = -Infinity;
    for (const measure of ranked) {
      let flipped = 0;
      for (let unit = 0; unit < signs.length; unit++) flipped += (signs[unit] ?? 0) * (measure.values[unit] ?? 0);
      if (flipped >= measure.least) largest = Math.max(largest, flipped / measure.scale);
      if (largest >= measure.statistic - ROUNDING) measure.reached++;
    }
    maxima.push(largest);
  }
  const corrected = measures.map(() => 1);
  let floor = 0;
  for (const { index, reached } of ranked.toReversed()) {
    floor = Math.max(floor, reached / maxima.length);
    corrected[index] = floor;
  }
  return { corrected, maxima: Float64Array.from(maxima) };
}

export const signFlipTest = (...given: Parameters<typeof signFlipFamily>): number[] =>
  signFlipFamily(...given).corrected;

/** For a change in either direction: each measure's mirror image joins the family. */
export function twoSidedSignFlipTest(measures: readonly (readonly number[])[], flips?: number): number[] {
  const corrected = signFlipTest([...measures, ...measures.map((values) => values.map((value) => -value))], flips);
  return measures.map((_, index) => Math.min(corrected[index] ?? 1, corrected[index + measures.length] ?? 1));
}
