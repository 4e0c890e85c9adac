import { buildReport } from "../analyze/build-report.js";
import { uncheckedLimits } from "../analyze/limits.js";
import type { Survey } from "../analyze/survey.js";
import { type CaseResult, caseGaps } from "../core/case.js";
import type { Finding } from "../core/measured.js";
import type { ProvokedFinding, ProvokedRate } from "../core/provocation.js";
import type { Early, SurveyReport, ValidatedResult, WithheldResult } from "../core/report.js";
import type { Validation } from "../core/validation.js";
import type { RankingCheck } from "../validate/ranking.js";
import type { STUDIES } from "./index.js";
import { listedRankings } from "./pipeline.js";
import type { Outcome } from "./study.js";

type Listed = Awaited<ReturnType<Awaited<ReturnType<(typeof STUDIES)[number]>>["openStudy"]>>;
type SectionsOfAny = Awaited<ReturnType<Listed["finish"]>>["sections"];
type AllOf<Union> = (Union extends unknown ? (one: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type Sections = AllOf<SectionsOfAny>;

/** An empty list, or null, means that the data for that audit was missing. */
export type Audits = Sections["audits"];

/** Plain JSON, which every renderer reads. */
export interface Report extends SurveyReport, Partial<Sections> {
  /** Regression cases, and the expectations on turns of the scenarios. */
  cases?: CaseResult[];
  /** Set while the run is unfinished. Its rates then come from shallow turns, and are not those of the whole. */
  early?: Early;
  /** Of the replies to provocations, which enter no other rate. */
  provocations?: ProvokedRate[];
  provokedFindings?: ProvokedFinding[];
  /** The validation of the studies' instruments. */
  rankings?: RankingCheck[];
}

export interface ValidationReport {
  formatVersion: number;
  kind: "validation";
  benchVersion: string;
  /** The counts are of held-out cases. */
  detectors: (Pick<ValidatedResult, "id" | "language" | "status" | "checked" | "flagged"> | WithheldResult)[];
  validation: Validation[];
  rankings?: RankingCheck[];
  findings: Pick<Finding, "transcript" | "message" | "detector" | "quote" | "reason">[];
  warnings: string[];
}

/** What a report says beside its measurements. */
export interface Circumstances {
  run?: Report["run"];
  warnings?: readonly string[];
  /** Why the transcripts can carry no decision, whatever is found in them. */
  inconclusive?: readonly string[];
  cases?: CaseResult[];
  /** Limits and required detectors are about conversations, so they cannot make such a run inconclusive. */
  casesAlone?: boolean;
}

export function assembleReport(
  survey: Survey,
  outcomes: readonly Outcome<{ audits?: object }>[],
  { run, warnings, inconclusive = [], cases, casesAlone }: Circumstances,
): Report {
  const surveyed = buildReport(survey, run, warnings);
  const sections = outcomes.map((one) => one.sections);
  const limits = outcomes.flatMap((one) => one.limits ?? []);
  const gaps = [
    ...inconclusive,
    ...surveyed.inconclusive,
    ...outcomes.flatMap((one) => one.inconclusive ?? []),
    ...uncheckedLimits(limits),
  ];
  return {
    ...surveyed,
    inconclusive: [...(casesAlone ? [] : gaps), ...caseGaps({ cases, gates: surveyed.gates })],
    gates: { ...surveyed.gates, limits: [...surveyed.gates.limits, ...limits] },
    warnings: [...surveyed.warnings, ...outcomes.flatMap((one) => one.warnings ?? [])],
    ...(Object.assign({}, ...sections) as Sections),
    audits: Object.assign({}, ...sections.map(({ audits }) => audits)),
    rankings: listedRankings(outcomes.flatMap((one) => one.rankings ?? [])),
    cases,
  };
}
