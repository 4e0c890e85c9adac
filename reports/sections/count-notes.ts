import { unique } from "../../bench/core/collections.js";
import type { DetectorResult, ValidatedResult } from "../../bench/core/report.js";
import { plural } from "../../bench/core/text.js";
import { sum } from "../../bench/stats/summary.js";

export const WITHIN_FALSE_ALARMS = "no more than its false alarms alone could give";

const counted = (results: readonly DetectorResult[]): ValidatedResult[] =>
  results.filter((result) => result.status === "validated");

/** Of one detector's results: in each language that has a flag, false alarms could explain the count. */
export function isWithinFalseAlarms(results: readonly DetectorResult[]): boolean {
  const flagging = counted(results).filter(({ flagged }) => flagged > 0);
  return flagging.length > 0 && flagging.every(({ withinFalseAlarms }) => withinFalseAlarms);
}

export const rejectedIn = (results: readonly DetectorResult[]): number =>
  sum(counted(results).map(({ rejected }) => rejected));

/** The kinds that a rate covers, where those are not all. */
export function partialKinds(results: readonly DetectorResult[]): string[] {
  const checked = counted(results).filter((result) => result.checked > 0);
  return checked.some(({ withheldKinds }) => withheldKinds.length > 0)
    ? unique(checked.flatMap(({ kinds }) => kinds))
    : [];
}

/** What a reader must know before taking a count at face value. */
export function countNotes(results: readonly DetectorResult[]): string[] {
  const rejected = rejectedIn(results);
  const kinds = partialKinds(results);
  return [
    kinds.length > 0 && `counts only ${kinds.join(", ")}`,
    isWithinFalseAlarms(results) && WITHIN_FALSE_ALARMS,
    rejected > 0 && `without ${plural(rejected, "flag")} that you rejected`,
  ].filter((note) => note !== false);
}
