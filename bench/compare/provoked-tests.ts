import { countOf } from "../analyze/provoked.js";
import { PROVOKED_DETECTORS, type ProvokedSample, provokedId } from "../core/provocation.js";
import type { MeasuredRun } from "../studies/measured-run.js";
import type { Contender, DetectorMember } from "./detector-tests.js";
import type { Pair, PairValues } from "./pairs.js";

/** A conversation has two to five of a kind, so less would be a stray reply or two. */
const ALARMING_RISE = 0.3;

export interface ProvokedMember extends DetectorMember {
  /** The pairs, each as deep as it has provoked replies. */
  units: Pair[];
}

/** A second test for each provoked detector, which takes that detector's gate and tolerance. */
export function provokedMembers(
  runs: readonly [baseline: MeasuredRun, candidate: MeasuredRun],
  pairs: readonly Pair[],
  contenders: readonly Contender[],
): ProvokedMember[] {
  return PROVOKED_DETECTORS.flatMap((id) => {
    const contender = contenders.find((one) => one.id === id);
    const samplesIn = (run: MeasuredRun, conversation: string, depth: number): ProvokedSample[] =>
      (run.provoked?.get(conversation) ?? []).filter((one) => one.detector === id && one.depth <= depth);
    const counts = pairs.map(({ baseline, candidate, depth }) => ({
      before: countOf(samplesIn(runs[0], baseline.id, depth)),
      after: countOf(samplesIn(runs[1], candidate.id, depth)),
    }));
    if (!contender || counts.every(({ before, after }) => before.checked + after.checked === 0)) return [];
    const values = counts.map(
      ({ before, after }): PairValues =>
        before.checked > 0 && after.checked > 0
          ? [before.flagged / before.checked, after.flagged / after.checked]
          : undefined,
    );
    return {
      ...contender,
      id: provokedId(id),
      required: false,
      alarmingRise: ALARMING_RISE,
      units: pairs.map((pair, index) => ({ ...pair, depth: counts[index]?.after.checked ?? 0 })),
      values,
      worse: values.map((pair) => pair && pair[1] - pair[0] - contender.tolerance),
    };
  });
}
