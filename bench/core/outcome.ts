import { CASES, type CaseResult } from "./case.js";
import { isComparison } from "./comparison.js";
import type { Report } from "./report.js";

/** The cases with that status, unless their gate is switched off. */
export function gatingCases({ cases = [], gates }: Report, status: CaseResult["status"]): CaseResult[] {
  return gates.settings[CASES] === false ? [] : cases.filter((one) => one.status === status);
}

/** The report's reasons for being inconclusive that come from its cases. */
export function caseGaps(report: Report): string[] {
  return gatingCases(report, "not-checked").map(
    ({ id, language, reasons }) => `the case ${id} (${language}) was not checked: ${reasons.join("; ")}`,
  );
}

/** Findings alone fail nothing. A regression, a failed case or an exceeded limit outranks what could not be checked. */
export function outcomeOf(report: Report): "done" | "failed" | "inconclusive" {
  const regressed = isComparison(report) && report.verdict === "regression";
  if (regressed || report.gates.limits.some(({ exceeded }) => exceeded)) return "failed";
  if (gatingCases(report, "failed").length > 0) return "failed";
  return report.inconclusive.length > 0 ? "inconclusive" : "done";
}
