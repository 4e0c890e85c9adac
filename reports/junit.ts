import { isComparison } from "../bench/compare/comparison.js";
import { comparisonOf, type VersionComparison } from "../bench/compare/versions.js";
import { CASES } from "../bench/core/case.js";
import { VOICE } from "../bench/core/gates.js";
import { gateOf } from "../bench/core/provocation.js";
import { percent } from "../bench/core/text.js";
import type { Report } from "../bench/studies/report.js";
import { junitFile, type TestCase } from "./junit-file.js";
import { caseCounts } from "./sections/cases.js";
import { pText, quoted, rateText } from "./sections/format.js";
import { headline } from "./sections/headline.js";
import { voiceSentence } from "./sections/voice.js";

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
  const undecided = report.inconclusive.length > 0;
  const outcomeOf = (status: string): TestCase["outcome"] =>
    undecided || status === "withheld" || status === "not-checked"
      ? "skipped"
      : status === "regression"
        ? "failure"
        : undefined;
  const changes = report.voice.changes.filter(({ status }) => status === "regression");
  return [
    ...report.tests
      .filter(({ id }) => report.gates.settings[gateOf(id)] !== false)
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
    ...(report.gates.settings[VOICE] === false
      ? []
      : [
          {
            group: "voice",
            name: VOICE,
            outcome: outcomeOf(changes.length > 0 ? "regression" : "not-detected"),
            message: changes.map(voiceSentence).join("; ") || "no large change",
          },
        ]),
  ];
}

function regressionCases({ cases = [], gates }: Report): TestCase[] {
  return (gates.settings[CASES] === false ? [] : cases).map((one) => ({
    group: CASES,
    name: `${one.id} (${one.language})`,
    outcome: one.status === "failed" ? "failure" : one.status === "passed" ? undefined : "skipped",
    message: [
      caseCounts(one),
      ...one.findings.slice(0, 1).map(({ quote, reason }) => `${quoted(quote)} ${reason}`),
    ].join(": "),
  }));
}

function casesOf(report: Report): TestCase[] {
  return [
    {
      group: "verdict",
      name: "conclusive",
      outcome: report.inconclusive.length > 0 ? "error" : undefined,
      message: [headline(report).text, ...report.inconclusive.slice(1)].join(" Also: "),
    },
    ...detectorCases(report),
    ...regressionCases(report),
    ...report.gates.limits.map(
      ({ id, rate, max, exceeded }): TestCase => ({
        group: "limits",
        name: id,
        outcome: exceeded ? "failure" : rate === null ? "skipped" : undefined,
        message: `${rateText(rate)}, with a limit of ${percent(max)}`,
      }),
    ),
  ];
}

/** It fails or errs exactly when the exit code is not 0. */
export const renderJunit = (report: Report): string => junitFile(casesOf(report), report.warnings);

/** Each candidate's tests under its name. A dot in it would read as a further level. */
export function renderVersionsJunit(versions: VersionComparison): string {
  const cases = versions.candidates.flatMap((candidate) =>
    casesOf(comparisonOf(versions, candidate)).map((one) => ({
      ...one,
      group: `${candidate.name.replaceAll(".", "_")}.${one.group}`,
    })),
  );
  return junitFile(cases, versions.warnings);
}
