import { join } from "node:path";
import { compareRuns } from "../compare/compare-runs.js";
import type { Comparison } from "../compare/comparison.js";
import { unique } from "../core/collections.js";
import { jsonLines, writeWhole } from "../core/files.js";
import { isNeeded } from "../core/instrument.js";
import { SILENT } from "../core/progress.js";
import { expectingParts } from "../core/scenario.js";
import type { LoadedConfig } from "../importers/config.js";
import { writeLook } from "../store/looks-file.js";
import { PAGE_FILE, REPORT_FILE } from "../store/run-folder.js";
import { openRun, type StoredRun } from "../store/stored-run.js";
import { validateStudies } from "../studies/pipeline.js";
import type { Report } from "../studies/report.js";
import { loaded } from "./expectation-judge.js";
import { durationOf, holdRun } from "./hold-run.js";
import { type Lab, withLab, withoutPersona } from "./lab.js";
import { measureRun } from "./measure-run.js";
import { type PlaceOptions, withOpenRun } from "./open-run.js";
import type { OutputOptions } from "./options.js";
import { writeOutputs } from "./outputs.js";
import { type ReplayOptions, readReplayedLogs } from "./replayed-logs.js";
import { withReportFiles } from "./report-files.js";
import { planRun, type RunPlan } from "./run-plan.js";
import { type Side, takeLook } from "./staged-verdict.js";

export interface RunOptions extends PlaceOptions, ReplayOptions {
  /** The time that the whole command may take, such as `10m`. The same options go on from there. */
  budget?: string;
  /** For a first try: the time for conversations, unless a budget, `full`, a baseline or a shard asks for another. */
  firstReport?: string;
}

async function validateAhead(
  { panel, studies }: Lab,
  { scenarios }: RunPlan,
  { progress = SILENT }: RunOptions,
): Promise<void> {
  const required = panel.instruments.filter(isNeeded).map(({ detector }) => detector.id);
  for (const { id, language, reason } of panel.validations) {
    const matters = required.includes(id) && scenarios.some((one) => one.language === language);
    if (reason && matters)
      progress.say(`${id} is withheld in ${language}, so the result will be inconclusive: ${reason}.`);
  }
  await validateStudies(
    studies,
    scenarios.map((scenario) => ({ language: scenario.language, scenario })),
  );
}

/** A misspelt name should not wait for the end of the run. */
function warnOfAbsent(lab: Lab, { cases, scenarios }: RunPlan, { progress = SILENT }: RunOptions): void {
  const parts = [...cases, ...scenarios.flatMap((one) => [...expectingParts(one).keys()])];
  for (const id of unique(parts.flatMap(({ expect }) => expect?.silent ?? []))) {
    const found = loaded(lab, id);
    if (typeof found === "string") progress.say(`An expectation cannot be checked, since ${found}.`);
  }
}

/** Before any model time goes into conversations. */
export function checkAhead(lab: Lab, plan: RunPlan, options: RunOptions): Promise<void> {
  warnOfAbsent(lab, plan, options);
  return validateAhead(lab, plan, options);
}

/** Writes the run's own files, and those that were asked for. */
export async function finishRun(
  { stored: { path: folder }, measured }: Side,
  report: Report,
  baseline: Side | undefined,
  outputs: OutputOptions,
): Promise<Report> {
  for (const [name, rows] of Object.entries(measured.files)) writeWhole(join(folder, name), jsonLines(rows));
  const html = outputs.html ?? join(folder, PAGE_FILE);
  const written = await writeOutputs(report, baseline ? [baseline.measured, measured] : [measured], {
    ...outputs,
    html,
  });
  // Last, since it marks the run as finished, and a bot's finished run is not resumed.
  writeWhole(join(folder, REPORT_FILE), `${JSON.stringify(report, null, 2)}\n`);
  return written;
}

export async function measuredSide(stored: StoredRun, lab: Lab, notes?: string[]): Promise<Side> {
  return { stored, measured: await measureRun(stored, lab, notes) };
}

async function holdAndMeasure(options: RunOptions, config: LoadedConfig): Promise<Report> {
  const { budget, full, firstReport, progress = SILENT } = options;
  const due = budget === undefined ? undefined : performance.now() + durationOf(budget);
  const logs = await readReplayedLogs(config, options);
  const plan = planRun(config, logs, full);
  const firstTry = firstReport && !due && !full && !plan.baseline && !plan.shard ? durationOf(firstReport) : undefined;
  return withLab(plan.config, options, async (lab) => {
    await checkAhead(lab, plan, options);
    const { folder, warnings, baseline } = await withOpenRun(plan, lab.panel, options, async (open) => {
      // A shard holds too little for a verdict, which `merge` gives.
      const baseline =
        plan.baseline && !plan.shard ? await measuredSide(plan.baseline, withoutPersona(lab)) : undefined;
      if (baseline?.measured.report.early)
        progress.say("The baseline is unfinished, so no candidate can pass. To finish it, run it again with --full.");
      const test = async (against: Side): Promise<Comparison> =>
        takeLook(against, await measuredSide(openRun(open.folder), lab));
      await holdRun({
        ...open,
        inOneGo: full,
        reportDue: due,
        turnsDue: firstTry && performance.now() + firstTry,
        test: baseline && !full ? () => test(baseline) : undefined,
      });
      return { ...open, baseline };
    });
    const candidate = await measuredSide(openRun(folder), lab, [...logs.warnings, ...warnings]);
    const { measured } = candidate;
    // A run that was wanted in full and got there is tested once, at the whole 5%.
    const isStaged = !full || measured.report.early !== undefined;
    if (!isStaged) writeLook(folder, undefined);
    const report = !baseline
      ? measured.report
      : isStaged
        ? takeLook(baseline, candidate)
        : compareRuns(baseline.measured, measured);
    return finishRun(candidate, report, baseline, options);
  });
}

/** Validates the detectors, simulates, measures and writes the page. With a baseline, the result is a `Comparison`. */
export function run(options: RunOptions = {}): Promise<Report> {
  return withReportFiles(options, { paths: [], makesRun: true }, (config) => holdAndMeasure(options, config));
}
