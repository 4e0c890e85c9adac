import type { MeasuredConversation } from "../core/measured.js";
import type { Simulated } from "../core/transcript.js";
import { meanInterval } from "../stats/intervals.js";
import { mean } from "../stats/summary.js";
import type { Difference } from "./comparison.js";

export interface Pair<Side = MeasuredConversation> {
  scenario: string;
  language: string;
  baseline: Side;
  candidate: Side;
  /** Replies that both have. Failures vary with depth, so the longer one is read only that far. */
  depth: number;
}

/** The two values of a pair; undefined where either side has none. */
export type PairValues = readonly [baseline: number, candidate: number] | undefined;

const keyOf = ({ language, simulated }: MeasuredConversation): string =>
  `${simulated?.scenario} ${language} ${simulated?.repeat} ${simulated?.variant}`;

/** By scenario, language and repeat, and by memory mode where a run holds several. The seed plays no part. */
export function pairUp(baseline: readonly MeasuredConversation[], candidate: readonly MeasuredConversation[]): Pair[] {
  const partners = new Map(baseline.map((conversation) => [keyOf(conversation), conversation]));
  return candidate.flatMap((conversation) => {
    const partner = partners.get(keyOf(conversation));
    if (!partner || !conversation.simulated) return [];
    const { language, simulated, turns } = conversation;
    const depth = Math.min(turns.length, partner.turns.length);
    return { scenario: simulated.scenario, language, baseline: partner, candidate: conversation, depth };
  });
}

export const repeatsIn = (pairs: readonly Pair<{ simulated?: Simulated }>[]): number =>
  pairs.reduce((most, { candidate }) => Math.max(most, candidate.simulated?.repeat ?? 1), 1);

const isOpen = ({ simulated }: MeasuredConversation): boolean => simulated?.ending === "unfinished";

export const isWhole = ({ baseline, candidate }: Pair): boolean => !isOpen(baseline) && !isOpen(candidate);

export const shareHeld = (pair: Pair): number =>
  isWhole(pair) ? 1 : Math.min(1, pair.depth / (pair.candidate.simulated?.plannedTurns ?? 1));

/** A few turns give a noisy rate, which would drown the pairs that are whole. Failures come in bursts, hence the root. */
export const weightOf = (pair: Pair): number => Math.sqrt(shareHeld(pair));

export function valuesOf<Side>(pair: Pair<Side>, measure: (side: Side) => number | undefined): PairValues {
  const [baseline, candidate] = [measure(pair.baseline), measure(pair.candidate)];
  return baseline === undefined || candidate === undefined ? undefined : [baseline, candidate];
}

/** As a share of the larger value, which makes it symmetric between equal subjects. */
export function relativeRise(pair: PairValues, smallestScale: number = 0): number | undefined {
  return pair && (pair[1] - pair[0]) / (Math.max(...pair, smallestScale) || 1);
}

/** Candidate minus baseline, less the tolerance, with 0 for a pair without values. */
export function rises(values: readonly PairValues[], tolerance: number = 0): number[] {
  return values.map((pair) => (pair ? pair[1] - pair[0] - tolerance : 0));
}

export function differenceOf(values: readonly PairValues[]): Difference {
  const known = values.filter((pair) => pair !== undefined);
  if (known.length === 0) return { pairs: 0, baseline: null, candidate: null, difference: null, interval: null };
  const differences = rises(known);
  // Equal differences give an interval of no width, which would claim a certainty that is not there.
  const varies = differences.some((difference) => Math.abs(difference - (differences[0] ?? 0)) > 1e-12);
  return {
    pairs: known.length,
    baseline: mean(known.map(([baseline]) => baseline)),
    candidate: mean(known.map(([, candidate]) => candidate)),
    difference: mean(differences),
    interval: varies ? meanInterval(differences) : null,
  };
}
