import { concurrencyWarnings } from "../analyze/speed.js";
import { groupBy } from "../core/collections.js";
import type { Speed } from "../core/speed.js";
import { benchVersion, FORMAT_VERSION } from "../core/version.js";
import { ALPHA } from "../stats/sign-flip.js";
import type { MeasuredRun } from "../studies/measured-run.js";
import type { Report } from "../studies/report.js";
import { compareRuns } from "./compare-runs.js";
import type { Comparison, Verdict } from "./comparison.js";
import type { LevelOf } from "./family.js";
import { outcomeOf } from "./outcome.js";

export interface Version<Result> {
  /** Short, made from what differs between the runs, and unique among them. */
  name: string;
  /** Null for a run that was held before times were stored. */
  speed: Speed | null;
  report: Result;
}

export type Candidate = Version<Omit<Comparison, "baseline">>;

/** Several candidates against one baseline, in the order given. Nothing here ranks them. */
export interface VersionComparison {
  formatVersion: number;
  kind: "versions";
  benchVersion: string;
  /** A regression if any candidate has one, else inconclusive if any is. */
  verdict: Verdict;
  /** Each candidate's chance of a false regression. Together they make 5%. */
  level: number;
  baseline: Version<Report>;
  candidates: Candidate[];
  warnings: string[];
  /** The pages and tables that were written. */
  files?: string[];
}

export interface MeasuredVersion extends Omit<Version<never>, "report"> {
  run: MeasuredRun;
  /** Of a run that was tested in stages. */
  levelOf?: LevelOf;
}

export const comparisonOf = ({ baseline }: Pick<VersionComparison, "baseline">, { report }: Candidate): Comparison => ({
  ...report,
  baseline: baseline.report,
});

/** Each once, with the candidates that it is about unless that is all of them. */
function sharedWarnings(candidates: readonly Candidate[]): string[] {
  const all = candidates.flatMap(({ name, report }) => report.warnings.map((warning) => ({ name, warning })));
  return [...groupBy(all, ({ warning }) => warning)].map(([warning, own]) =>
    own.length < candidates.length ? `${own.map(({ name }) => name).join(", ")}: ${warning}` : warning,
  );
}

function sideWarnings({ name, run }: MeasuredVersion, candidates: readonly Candidate[]): string[] {
  const unfinished = candidates.filter(({ report }) => report.early && report.verdict === "inconclusive");
  return [
    ...(outcomeOf(run.report) === "failed" ? [`The baseline, ${name}, exceeds a limit or fails a case itself.`] : []),
    ...unfinished.map(({ name }) => `${name} is unfinished. To hold the rest, add --full to its command.`),
  ];
}

/** Every run must have been measured by the same panel. */
export function compareMeasured(first: MeasuredVersion, others: readonly MeasuredVersion[]): VersionComparison {
  const candidates = others.map(({ name, speed, run, levelOf }): Candidate => {
    const { baseline: _, ...report } = compareRuns(first.run, run, levelOf, others.length);
    return { name, speed, report };
  });
  const verdicts = candidates.map(({ report }) => report.verdict);
  return {
    formatVersion: FORMAT_VERSION,
    kind: "versions",
    benchVersion: benchVersion(),
    verdict:
      (["regression", "inconclusive"] as const).find((one) => verdicts.includes(one)) ?? "no-regression-detected",
    level: ALPHA / others.length,
    baseline: { name: first.name, speed: first.speed, report: first.run.report },
    candidates,
    warnings: [
      ...sideWarnings(first, candidates),
      ...sharedWarnings(candidates),
      ...concurrencyWarnings([first, ...others]),
    ],
  };
}
