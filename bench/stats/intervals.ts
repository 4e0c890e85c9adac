import jStat from "jstat";
import { mean, standardDeviation, sum } from "./summary.js";

/** Two-sided, at 95%. */
export type Interval = [low: number, high: number];

export interface Count {
  flagged: number;
  checked: number;
}

const Z = 1.959964;
/** With few flags the clustering cannot be estimated, so it starts at that of bursts about three turns long. */
export const BURST_DESIGN_EFFECT = 5.6;
const PRIOR = { designEffect: BURST_DESIGN_EFFECT, weightInFlags: 8 };

const quantiles = new Map<string, number>();

export function tQuantile(probability: number, freedom: number): number {
  const key = `${probability} ${freedom}`;
  const quantile = quantiles.get(key) ?? jStat.studentt.inv(probability, freedom);
  quantiles.set(key, quantile);
  return quantile;
}

export function wilson(successes: number, trials: number, z: number = Z): Interval {
  if (trials === 0) return [0, 1];
  const centre = successes + z ** 2 / 2;
  const margin = z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4);
  const scale = trials + z ** 2;
  return [successes === 0 ? 0 : (centre - margin) / scale, successes === trials ? 1 : (centre + margin) / scale];
}

/** How many more cases, all of them judged right, would lift the lower bound to the target. */
export function casesNeeded(right: number, trials: number, target: number): number {
  let more = 0;
  while (wilson(right + more, trials + more)[0] < target) more++;
  return more;
}

/**
 * Failures come in bursts and conversations differ, so replies are not independent. This is Wilson's interval on the
 * number of independent replies that would vary as much as these conversations do. One conversation gives none.
 */
export function clusteredInterval(conversations: readonly Count[]): Interval | null {
  const clusters = conversations.filter(({ checked }) => checked > 0);
  if (clusters.length < 2) return null;
  const replies = sum(clusters.map(({ checked }) => checked));
  const rate = sum(clusters.map(({ flagged }) => flagged)) / replies;
  const scatter = sum(clusters.map(({ flagged, checked }) => (flagged - rate * checked) ** 2));
  const observed = (scatter * clusters.length) / (clusters.length - 1);
  const designEffect =
    (observed + PRIOR.designEffect * PRIOR.weightInFlags) / (replies * rate * (1 - rate) + PRIOR.weightInFlags);
  const effective = Math.max(clusters.length, replies / Math.max(1, designEffect));
  // As far as the prior decides the spread, it also stands in for the conversations that are lacking.
  const priorShare = PRIOR.weightInFlags / (replies * rate * (1 - rate) + PRIOR.weightInFlags);
  const freedom = clusters.length - 1 + Math.round(PRIOR.weightInFlags * priorShare ** 2);
  return wilson(rate * effective, effective, tQuantile(0.975, freedom));
}

/** Student's interval for the mean. */
export function meanInterval(values: readonly number[]): Interval | null {
  if (values.length < 2) return null;
  const margin = (tQuantile(0.975, values.length - 1) * standardDeviation(values)) / Math.sqrt(values.length);
  return [mean(values) - margin, mean(values) + margin];
}

/** Of the mean of all values, which vary by conversation. A longer conversation weighs more. */
export function pooledMeanInterval(conversations: readonly (readonly number[])[]): Interval | null {
  const held = conversations.filter(({ length }) => length > 0);
  const [centre, size] = [mean(held.flat()), mean(held.map(({ length }) => length))];
  return meanInterval(held.map((values) => centre + (sum(values) - centre * values.length) / size));
}
