import { isComparison } from "./comparison.js";
import type { Report } from "./report.js";

/** Findings alone fail nothing. A regression or an exceeded limit outranks whatever could not be checked. */
export function outcomeOf(report: Report): "done" | "failed" | "inconclusive" {
  const regressed = isComparison(report) && report.verdict === "regression";
  if (regressed || report.gates.limits.some(({ exceeded }) => exceeded)) return "failed";
  return report.inconclusive.length > 0 ? "inconclusive" : "done";
}
