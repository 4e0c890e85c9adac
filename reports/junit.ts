import { isComparison } from "../bench/core/comparison.js";
import type { Report } from "../bench/core/report.js";
import { percent } from "../bench/core/text.js";
import { markup } from "./markup.js";
import { pText, rateText } from "./sections/format.js";
import { headline } from "./sections/headline.js";

interface TestCase {
  group: string;
  name: string;
  outcome?: "failure" | "error" | "skipped";
  message: string;
}

function detectorCases(report: Report): TestCase[] {
  if (!isComparison(report)) {
    return report.detectors.map((result) => {
      const named = { group: "detectors", name: `${result.id} (${result.language})` };
      if (result.status === "withheld") return { ...named, outcome: "skipped", message: `withheld: ${result.reason}` };
      if (result.checked === 0) return { ...named, outcome: "skipped", message: "not checked" };
      return { ...named, message: `${result.flagged} of ${result.checked} replies flagged` };
    });
  }
  // A comparison that cannot be trusted neither passes nor fails a test.
  const undecided = report.verdict === "inconclusive";
  const outcomeOf = (status: string): TestCase["outcome"] =>
    undecided || status === "withheld" || status === "not-checked"
      ? "skipped"
      : status === "regression"
        ? "failure"
        : undefined;
  return [
    ...report.tests
      .filter(({ gating }) => gating)
      .map(({ id, status, reason, baseline, candidate, p }) => ({
        group: "regression",
        name: id,
        outcome: outcomeOf(status),
        message:
          p === null ? (reason ?? "not checked") : `${rateText(baseline)} to ${rateText(candidate)}, ${pText(p)}`,
      })),
    ...report.measures.flatMap(({ id, regression, p }) =>
      regression === undefined
        ? []
        : {
            group: "signals",
            name: id,
            outcome: outcomeOf(regression ? "regression" : "not-detected"),
            message: pText(p),
          },
    ),
    ...report.blandness.map(({ id, status, loss }) => ({
      group: "blandness",
      name: id,
      outcome: outcomeOf(status),
      message: `loss of ${percent(loss)}`,
    })),
  ];
}

/** It fails or errs exactly when the exit code is not 0. */
export function renderJunit(report: Report): string {
  const cases: TestCase[] = [
    {
      group: "verdict",
      name: "conclusive",
      outcome: report.inconclusive.length > 0 ? "error" : undefined,
      message: headline(report).text,
    },
    ...detectorCases(report),
    ...report.gates.limits.map(
      ({ id, rate, max, exceeded }): TestCase => ({
        group: "limits",
        name: id,
        outcome: exceeded ? "failure" : rate === null ? "skipped" : undefined,
        message: `${rateText(rate)}, with a limit of ${percent(max)}`,
      }),
    ),
  ];
  const count = (outcome: TestCase["outcome"]): number => cases.filter((one) => one.outcome === outcome).length;
  const totals = markup`name="driftbench" tests="${cases.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
  const elements = cases.map(({ group, name, outcome, message }) => {
    const body = outcome ? markup`<${outcome} message="${message}"/>` : markup`<system-out>${message}</system-out>`;
    return markup`    <testcase classname="driftbench.${group}" name="${name}">${body}</testcase>\n`;
  });
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totals}>\n  <testsuite ${totals}>\n${elements}  </testsuite>\n</testsuites>\n`
    .text;
}
