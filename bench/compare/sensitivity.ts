import type { Sensitivity } from "../core/comparison.js";
import { BURST_DESIGN_EFFECT, tQuantile } from "../stats/intervals.js";
import { ALPHA, FEWEST_DIFFERING } from "../stats/sign-flip.js";

export interface RunSize {
  pairs: number;
  repeats: number;
  replies: number;
  /** The baseline's rate, and the spread of the pairs' differences. */
  rate: number;
  spread: number;
  familySize: number;
}

const POWER = 0.8;

/** Solves for the rise at which a paired test has 80% power. New failures bring their own variance, in bursts. */
function detectable({ replies, rate, spread, familySize }: RunSize, pairs: number): number {
  const quantiles = tQuantile(1 - ALPHA / familySize, pairs - 1) + tQuantile(POWER, pairs - 1);
  const burstVariance = (share: number): number => (BURST_DESIGN_EFFECT * share) / replies;
  // A quiet run has a spread near zero, which says nothing about a run with failures.
  const present = Math.max(spread ** 2, 2 * burstVariance(rate * (1 - rate)));
  const cost = quantiles ** 2 / pairs;
  const linear = cost * burstVariance(1);
  return (linear + Math.sqrt(linear ** 2 + 4 * cost * present)) / 2;
}

export function sensitivityOf(size: RunSize): Sensitivity | null {
  const { pairs, repeats } = size;
  if (pairs < FEWEST_DIFFERING) return null;
  const now = detectable(size, pairs);
  let repeatsForHalf = repeats + 1;
  while (detectable(size, Math.round((pairs / repeats) * repeatsForHalf)) > now / 2) repeatsForHalf++;
  return { detectable: Math.min(1, now), repeatsForHalf };
}
