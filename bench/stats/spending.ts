import { ROUNDING } from "./sign-flip.js";

/** What the tests of a run have used up so far of its chance of a false alarm. */
export interface Spent {
  share: number;
  /** The sign patterns that would have raised an alarm, among so many. */
  out: number[];
  patterns: number;
}

export const NOTHING_SPENT: Spent = { share: 0, out: [], patterns: 0 };

/**
 * The level of one more test, given the family's largest statistic under each sign pattern. A pattern that is out
 * already costs nothing again, which is why several tests lose less power than dividing the 5% among them would.
 */
export function spend(before: Spent, maxima: Float64Array, allowed: number): { level: number; spent: Spent } {
  const patterns = maxima.length;
  const out = new Set(before.patterns === patterns ? before.out : []);
  const room = Math.max(0, allowed - before.share);
  const ranked = [...maxima.keys()].sort((a, b) => (maxima[b] ?? 0) - (maxima[a] ?? 0) || 0);
  const valueAt = (rank: number): number => maxima[ranked[rank] ?? -1] ?? -Infinity;
  let [reached, taken, fresh] = [0, 0, 0];
  for (const [rank, pattern] of ranked.entries()) {
    if (!out.has(pattern)) fresh++;
    if (fresh > room * patterns + ROUNDING) break;
    // Equal values are in or out together.
    if (valueAt(rank) - valueAt(rank + 1) > ROUNDING) [reached, taken] = [rank + 1, fresh];
  }
  return {
    level: room + (reached - taken) / patterns,
    spent: {
      share: before.share + taken / patterns,
      out: [...new Set([...out, ...ranked.slice(0, reached)])],
      patterns,
    },
  };
}
