import type { Rate, ValidatedResult } from "../core/report.js";
import type { Validation } from "../core/validation.js";
import { wilson } from "../stats/intervals.js";

/** Holds a count against the most that the detector's own false alarms could give, by all its good fixtures. */
export function againstFalseAlarms(
  { flagged, checked }: Rate,
  validation: Validation | undefined,
): Pick<ValidatedResult, "falseAlarmBound" | "withinFalseAlarms"> {
  // An exact rule has no bounds, and no false alarms.
  if (!validation?.specificity) return { falseAlarmBound: 0, withinFalseAlarms: false };
  const { heldOut, longForm } = validation;
  const alarms = heldOut.falsePositives + longForm.flagged;
  const [, falseAlarmBound] = wilson(alarms, heldOut.falsePositives + heldOut.trueNegatives + longForm.replies);
  return { falseAlarmBound, withinFalseAlarms: flagged > 0 && flagged <= falseAlarmBound * checked };
}
