import { join, resolve } from "node:path";
import { DETECTORS } from "../../detectors/index.js";
import type { Panel } from "../analyze/survey.js";
import { compareRuns } from "../compare/compare-runs.js";
import { unique } from "../core/collections.js";
import { BenchError } from "../core/errors.js";
import { jsonLines, writeWhole } from "../core/files.js";
import { isNeeded } from "../core/instrument.js";
import { SILENT } from "../core/progress.js";
import { asStored } from "../core/rule.js";
import { expectingParts } from "../core/scenario.js";
import { contextForecast } from "../simulate/context-forecast.js";
import { simulateRun } from "../simulate/simulate-run.js";
import { lockFolder } from "../store/lock.js";
import { REPORT_FILE, type WantedRun } from "../store/run-folder.js";
import { openRun } from "../store/stored-run.js";
import { validateStudies } from "../studies/pipeline.js";
import type { Report } from "../studies/report.js";
import { closeCast, OPEN_MODEL, openCast } from "./cast.js";
import { announcedConcurrency } from "./concurrency.js";
import { loaded } from "./expectation-judge.js";
import { type Lab, withLab, withoutPersona } from "./lab.js";
import { flaggingFor, turnWatcher } from "./live-flags.js";
import { measureRun } from "./measure-run.js";
import { type CommonOptions, configOf, type OutputOptions } from "./options.js";
import { writeOutputs } from "./outputs.js";
import { type ReplayOptions, readReplayedLogs } from "./replayed-logs.js";
import { heldCases, localInputs, runInputs } from "./run-inputs.js";
import { defaultFolder, takeUp } from "./run-place.js";
import { planRun, type RunPlan } from "./run-plan.js";
import { withoutStaleVerdict } from "./stale-verdict.js";

export interface RunOptions extends CommonOptions, OutputOptions, ReplayOptions {
  /** From here on, whatever stops the run, the same options resume it. */
  onStored?(folder: string): void;
}

/** The options that were set, and an entry for each of the user's own detectors. */
function detectorSettings({ config }: RunPlan, { instruments }: Panel): WantedRun["detectors"] {
  const own = instruments.filter(({ detector, rule }) => !rule && !DETECTORS.includes(detector));
  const settings = { ...Object.fromEntries(own.map(({ detector }) => [detector.id, true])), ...config.detectors };
  return Object.keys(settings).length > 0 ? settings : undefined;
}

/** Holds the conversations that the run's folder lacks. */
async function simulate(
  plan: RunPlan,
  panel: Panel,
  { progress = SILENT, openModel = OPEN_MODEL, onStored }: RunOptions,
): Promise<{ folder: string; warnings: string[] }> {
  const { config, suite, repeats, shard, replay } = plan;
  const flagging = flaggingFor(plan, panel);
  const cast = { ...(await openCast(config, openModel, progress)), replayed: replay?.turns, flagging };
  let unlock: (() => void) | undefined;
  try {
    const own = runInputs(plan, cast);
    const inputs = { ...own, user: replay?.user ?? own.user };
    const wanted = {
      suite,
      repeats,
      shard,
      inputs,
      cases: heldCases(plan),
      gates: config.gates,
      detectors: detectorSettings(plan, panel),
      rules: config.rules?.length ? config.rules.map(asStored) : undefined,
      local: localInputs(config),
      baseline: plan.baseline && resolve(plan.baseline.path),
    };
    const folder = config.out ?? defaultFolder(wanted);
    if (resolve(folder) === wanted.baseline) {
      throw new BenchError("the run would be its own baseline", "Change an input or --seed, or choose another --out.", {
        file: folder,
      });
    }
    unlock = lockFolder(folder);
    const manifest = takeUp(folder, wanted, progress);
    const warnings = unique([...cast.character.warnings, ...(cast.user?.warnings ?? [])]);
    onStored?.(folder);
    progress.say(`Storing the run in ${folder}`);
    for (const warning of [...warnings, contextForecast(inputs) ?? []].flat()) progress.say(warning);
    await simulateRun({
      folder,
      manifest,
      cast,
      concurrency: announcedConcurrency(config, cast, progress),
      progress,
      onTurn: turnWatcher(panel, progress),
    });
    return { folder, warnings };
  } finally {
    unlock?.();
    await closeCast(cast);
  }
}

/** Before any model time goes into conversations. */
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

async function holdAndMeasure(options: RunOptions): Promise<Report> {
  const config = configOf(options);
  const plan = planRun(config, await readReplayedLogs(config, options));
  return withLab(plan.config, options, async (lab) => {
    warnOfAbsent(lab, plan, options);
    await validateAhead(lab, plan, options);
    const { folder, warnings } = await simulate(plan, lab.panel, options);
    const measured = await measureRun(openRun(folder), lab, warnings);
    // A shard holds too little for a verdict, which `merge` gives.
    const baseline = !plan.shard && plan.baseline && (await measureRun(plan.baseline, withoutPersona(lab)));
    const report = baseline ? compareRuns(baseline, measured) : measured.report;
    for (const [name, rows] of Object.entries(measured.files)) writeWhole(join(folder, name), jsonLines(rows));
    const html = options.html ?? join(folder, "report.html");
    const written = await writeOutputs(report, baseline ? [baseline, measured] : [measured], { ...options, html });
    // Last, since it marks the run as finished, and a bot's finished run is not resumed.
    writeWhole(join(folder, REPORT_FILE), `${JSON.stringify(report, null, 2)}\n`);
    return written;
  });
}

/** Validates the detectors, simulates, measures and writes the page. With a baseline, the result is a `Comparison`. */
export function run(options: RunOptions = {}): Promise<Report> {
  return withoutStaleVerdict(options, () => holdAndMeasure(options));
}
