import { isComparison } from "../../bench/core/comparison.js";
import type { Report } from "../../bench/core/report.js";
import { breakdownSections, changedInputSection, verdictSections, voiceSections } from "./comparison.js";
import {
  depthSection,
  findingSections,
  gateSection,
  lengthSection,
  rateSection,
  subjectSection,
  trendSection,
} from "./run.js";
import { inDetail, type Section, warningSection } from "./section.js";
import { controlSection, validationSection } from "./validation.js";

/** A report's sections in groups, which each medium puts in its own order. */
export interface Outline {
  subject: Section[];
  results: Section[];
  further: Section[];
  trust: Section[];
  warnings: Section[];
}

export function outlineOf(report: Report, allFindings: boolean = false): Outline {
  const warnings = warningSection(report.warnings);
  const validation = validationSection(report.validation, false);
  const findings = findingSections(report, allFindings);
  if (!isComparison(report)) {
    return {
      subject: subjectSection(report),
      results: [...rateSection(report), ...gateSection(report.gates)],
      further: [...depthSection(report), ...trendSection(report), ...lengthSection(report), ...findings],
      trust: [...validation, ...controlSection(report.controls)],
      warnings,
    };
  }
  const candidate = [
    ...rateSection(report),
    ...depthSection(report),
    ...trendSection(report),
    ...lengthSection(report),
  ];
  return {
    subject: [...subjectSection(report.baseline, "Baseline"), ...subjectSection(report, "Candidate")],
    results: [...verdictSections(report), ...gateSection(report.gates), ...changedInputSection(report)],
    further: [
      ...breakdownSections(report),
      ...voiceSections(report),
      ...inDetail(candidate.map((one) => ({ ...one, title: `${one.title}, candidate` }))),
      ...(allFindings || report.unvalidatedFindings ? findings : inDetail(findings)),
    ],
    trust: [
      ...validation,
      ...controlSection(report.baseline.controls, "on the baseline"),
      ...controlSection(report.controls, "on the candidate"),
    ],
    warnings,
  };
}
