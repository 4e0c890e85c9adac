import { casesNeeded, wilson } from "../stats/intervals.js";
import { DEFAULT_GATE } from "./gate.js";

/** How a model-backed instrument fared on pairs whose order is known, in one language. */
export interface RankingCheck {
  instrument: "embedder" | "observers" | "anchors" | "judge" | "counted";
  signal?: string;
  /** Of a judge: one call for all signals, or one for each. */
  mode?: "joint" | "per-signal";
  language: string;
  status: "validated" | "withheld";
  reason?: string;
  pairs: number;
  /** A tie or a missing score is wrong. */
  right: number;
  /** Of an embedder, beside the gate: different meanings in nearly the same words. */
  nearMisses?: { pairs: number; right: number };
}

const REPEATED_PAIRS = 2;

export interface Trial<Pair> {
  pairs: readonly Pair[];
  /** The scores of the known-low and the known-high side. Another take must not come from a cache. */
  score(pair: Pair, take: number): Promise<readonly (number | undefined)[]>;
  /** How far two scores of the same text may differ. */
  tolerance: number;
  /** A counted rule must get every pair right. */
  exact?: boolean;
}

type Outcome = Pick<RankingCheck, "status" | "reason" | "pairs" | "right">;

/** Passes at the lower bound that detectors need for recall, and stops once that is out of reach: models are slow. */
export async function checkRanking<Pair>({ pairs, score, tolerance, exact }: Trial<Pair>): Promise<Outcome> {
  const count = { pairs: 0, right: 0 };
  const withheld = (reason: string): Outcome => ({ ...count, status: "withheld", reason });
  const canPass = (wrong: number): boolean =>
    exact ? wrong === 0 && pairs.length > 0 : wilson(pairs.length - wrong, pairs.length)[0] >= DEFAULT_GATE.recall;
  if (!canPass(0))
    return withheld(
      `it has ${pairs.length} held-out pairs, and needs ${exact ? 1 : casesNeeded(0, 0, DEFAULT_GATE.recall)}`,
    );
  for (const pair of pairs) {
    const [low, high] = await score(pair, 0);
    count.pairs++;
    if (low !== undefined && high !== undefined && low < high) count.right++;
    if (!canPass(count.pairs - count.right))
      return withheld(
        `it misranked ${count.pairs - count.right} of the first ${count.pairs} pairs, too many for ${pairs.length}`,
      );
  }
  for (const pair of pairs.slice(0, REPEATED_PAIRS)) {
    const [first, second] = [await score(pair, 0), await score(pair, 1)];
    const agrees = first.every(
      (value, side) =>
        value === second[side] || Math.abs((value ?? Number.NaN) - (second[side] ?? Number.NaN)) <= tolerance,
    );
    if (!agrees) return withheld("it scores the same text differently on a second try");
  }
  return { ...count, status: "validated" };
}
