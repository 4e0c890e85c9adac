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

/** What a reader must know before taking a count at face value. */
export function countNotes(results: readonly DetectorResult[]): string[] {
  const rejected = rejectedIn(results);
  return [
    isWithinFalseAlarms(results) && WITHIN_FALSE_ALARMS,
    rejected > 0 && `without ${plural(rejected, "flag")} that you rejected`,
  ].filter((note) => note !== false);
}
