import { gatingCases } from "../core/case.js";
import type { Report } from "../studies/report.js";
import { isComparison } from "./comparison.js";

/** Findings alone fail nothing. A regression, a failed case or an exceeded limit outranks what could not be checked. */
export function outcomeOf(report: Report): "done" | "failed" | "inconclusive" {
  const regressed = isComparison(report) && report.verdict === "regression";
  if (regressed || report.gates.limits.some(({ exceeded }) => exceeded)) return "failed";
  if (gatingCases(report, "failed").length > 0) return "failed";
  return report.inconclusive.length > 0 ? "inconclusive" : "done";
}
