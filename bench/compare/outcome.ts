import { gatingCases } from "../core/case.js";
import type { Report } from "../studies/report.js";
import { isComparison } from "./comparison.js";
import type { VersionComparison } from "./versions.js";

export type Outcome = "done" | "failed" | "inconclusive";

/** Findings alone fail nothing. A regression, a failed case or an exceeded limit outranks what could not be checked. */
export function outcomeOf(report: Report): Outcome {
  const regressed = isComparison(report) && report.verdict === "regression";
  if (regressed || report.gates.limits.some(({ exceeded }) => exceeded)) return "failed";
  if (gatingCases(report, "failed").length > 0) return "failed";
  return report.inconclusive.length > 0 ? "inconclusive" : "done";
}

export function outcomeOfVersions({ candidates }: VersionComparison): Outcome {
  const outcomes = candidates.map(({ report }) => outcomeOf(report));
  return (["failed", "inconclusive"] as const).find((outcome) => outcomes.includes(outcome)) ?? "done";
}
