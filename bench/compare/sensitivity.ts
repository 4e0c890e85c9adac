import { BURST_DESIGN_EFFECT, tQuantile } from "../stats/intervals.js";
import { ALPHA, fewestPairs, steadiness } from "../stats/sign-flip.js";
import type { Sensitivity } from "./comparison.js";
import type { Family } from "./family.js";

export interface RunSize {
  pairs: number;
  repeats: number;
  replies: number;
  /** The baseline's rate, and the spread of the pairs' differences. */
  rate: number;
  spread: number;
  familySize: number;
  /** Of the test, if earlier ones have spent a part of the 5%, or other candidates share it. */
  level?: number;
  candidates?: number;
}

/** A run that could miss a larger rise passes nothing. */
export const LARGEST_BLIND_SPOT = 0.5;

const POWER = 0.8;
/** A quiet run has few detectors that move, and a damaged candidate may wake the others. */
const SMALLEST_FAMILY = 5;
/** The variance of a rise between conversations, as a share of its square. Fitted in simulation. */
const UNEVENNESS = 0.1;
const MANY_PAIRS = 1000;

/** The standard errors that a rise must measure to be found four times in five. */
function errorsNeeded(familySize: number, pairs: number, level: number): number {
  return tQuantile(1 - level / Math.max(SMALLEST_FAMILY, familySize), pairs - 1) + tQuantile(POWER, pairs - 1);
}

/** The variance of a conversation's rate, as a share of one reply's. A short conversation cuts its bursts short. */
function burstShare(replies: number): number {
  const carry = (BURST_DESIGN_EFFECT - 1) / (BURST_DESIGN_EFFECT + 1);
  return (BURST_DESIGN_EFFECT - (2 * carry * (1 - carry ** replies)) / (replies * (1 - carry) ** 2)) / replies;
}

/** Solves for the rise at which a paired test has 80% power. New failures bring their own variance, in bursts. */
function detectable({ replies, rate, spread, familySize, level = ALPHA }: RunSize, pairs: number): number {
  // A quiet run has a spread near zero, which says nothing about a run with failures.
  const present = Math.max(spread ** 2, 2 * burstShare(replies) * rate * (1 - rate));
  const cost = errorsNeeded(familySize, pairs, level) ** 2 / pairs;
  // Beyond half of the replies, more failures add no variance.
  const added = burstShare(replies) * Math.max(0, 1 - 2 * rate);
  const [linear, square] = [cost * added, 1 + cost * (added - UNEVENNESS * (1 - burstShare(replies)))];
  // Few pairs have few sign patterns, and each noisy detector claims one of the rarest.
  if (!(square > 0) || familySize / 2 ** pairs > POWER * level) return 1;
  return Math.min(1, (linear + Math.sqrt(linear ** 2 + 4 * square * cost * present)) / (2 * square));
}

/** For a run that is tested once. */
function repeatsToFind({ candidates = 1, ...given }: RunSize, rise: number): number {
  const size = { ...given, level: ALPHA / candidates };
  let repeats = size.repeats;
  const pairsAt = (): number => Math.round((size.pairs / size.repeats) * repeats);
  while (pairsAt() < fewestPairs(candidates) || detectable(size, pairsAt()) > rise) repeats++;
  return repeats;
}

export function sensitivityOf(size: RunSize): Sensitivity | null {
  if (size.pairs < fewestPairs(size.candidates)) return null;
  const now = detectable(size, size.pairs);
  return {
    detectable: now,
    repeatsForHalf: repeatsToFind(size, now / 2),
    repeatsForVerdict: now > LARGEST_BLIND_SPOT ? repeatsToFind(size, LARGEST_BLIND_SPOT) : undefined,
  };
}

/** The fewest repeats with which a quiet character could pass. */
export function repeatsToPass(conversations: number, repeats: number, replies: number, candidates: number = 1): number {
  return repeatsToFind(
    { pairs: conversations, repeats, replies, rate: 0, spread: 0, familySize: 0, candidates },
    LARGEST_BLIND_SPOT,
  );
}

/** The repeats that would prove these differences four times in five, if they are real. */
export function repeatsToSettle(differences: readonly number[], repeats: number, { size, candidates }: Family): number {
  const growth = (errorsNeeded(size, MANY_PAIRS, ALPHA / candidates) / steadiness(differences)) ** 2;
  return Math.max(repeats + 1, Math.ceil(repeats * growth));
}
