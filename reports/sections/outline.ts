import { isComparison } from "../../bench/compare/comparison.js";
import { playsCasesAlone } from "../../bench/core/case-slots.js";
import type { Report } from "../../bench/studies/report.js";
import { askedAuditSections, auditSections } from "./audits.js";
import { caseSection } from "./cases.js";
import { breakdownSections, changedInputSection, verdictSections } from "./comparison.js";
import { identitySections } from "./identity.js";
import { measureSection } from "./measures.js";
import { profileSections } from "./profile.js";
import { provocationSections } from "./provocations.js";
import { questionSections } from "./questions.js";
import { rankingSection } from "./rankings.js";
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
import { voiceGateSection, voiceSections } from "./voice.js";

/** A report's sections in groups, which each medium puts in its own order. */
export interface Outline {
  subject: Section[];
  results: Section[];
  further: Section[];
  trust: Section[];
  warnings: Section[];
}

const studies = (report: Report): Section[] => [
  ...provocationSections(report),
  ...questionSections(report),
  ...auditSections(report),
  ...identitySections(report),
  ...profileSections(report),
];

/** The results that a run has only because its suite or a flag asked for them. */
export function requestedSections(report: Report): Section[] {
  // Every scenario has forks, which the summary counts. Only one of sessions is held for its probes.
  const hasProbes = report.run?.inputs.scenarios.some(({ sessions, fromLog }) => sessions && !fromLog) ?? true;
  if (isComparison(report)) return hasProbes || report.profile ? measureSection(report) : [];
  return [...(hasProbes ? askedAuditSections(report) : []), ...identitySections(report), ...profileSections(report)];
}

export function outlineOf(report: Report, allFindings: boolean = false): Outline {
  const warnings = warningSection(report.warnings);
  const validation = [...validationSection(report.validation, false), ...rankingSection(report.rankings)];
  const findings = findingSections(report, allFindings);
  if (!isComparison(report)) {
    return {
      subject: subjectSection(report),
      results: [...caseSection(report), ...rateSection(report), ...gateSection(report.gates), ...studies(report)],
      further: [...depthSection(report), ...trendSection(report), ...lengthSection(report), ...findings],
      trust: [...validation, ...(playsCasesAlone(report.run) ? [] : controlSection(report.controls))],
      warnings,
    };
  }
  const candidate = [
    ...rateSection(report),
    ...depthSection(report),
    ...trendSection(report),
    ...lengthSection(report),
    ...studies(report),
  ];
  return {
    subject: [...subjectSection(report.baseline, "Baseline"), ...subjectSection(report, "Candidate")],
    results: [
      ...verdictSections(report),
      ...voiceGateSection(report),
      ...caseSection(report),
      ...gateSection(report.gates),
      ...changedInputSection(report),
    ],
    further: [
      ...breakdownSections(report),
      ...voiceSections(report),
      ...measureSection(report),
      ...inDetail(
        [
          ...provocationSections(report.baseline).slice(0, 1),
          ...questionSections(report.baseline).slice(0, 1),
          ...auditSections(report.baseline),
          ...identitySections(report.baseline),
        ].map((one) => ({
          ...one,
          title: `${one.title}, baseline`,
        })),
      ),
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
