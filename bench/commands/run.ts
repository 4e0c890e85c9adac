import { join, resolve } from "node:path";
import type { Panel } from "../analyze/survey.js";
import { compareRuns } from "../compare/compare-runs.js";
import { unique } from "../core/collections.js";
import { BenchError } from "../core/errors.js";
import { jsonLines, writeWhole } from "../core/files.js";
import { hashOf } from "../core/hash.js";
import { SILENT } from "../core/progress.js";
import type { Report } from "../core/report.js";
import { contextForecast } from "../simulate/context-forecast.js";
import { simulateRun } from "../simulate/simulate-run.js";
import { lockFolder } from "../store/lock.js";
import { beginRun, isRunFolder, type WantedRun } from "../store/run-folder.js";
import { openRun, unfinishedIn } from "../store/stored-run.js";
import { closeCast, OPEN_MODEL, openCast } from "./cast.js";
import { flaggingFor } from "./corrections.js";
import { type Lab, withLab } from "./lab.js";
import { measureBaseline, measureRun } from "./measure-run.js";
import { type CommonOptions, configOf, type OutputOptions } from "./options.js";
import { writeOutputs } from "./outputs.js";
import { runInputs } from "./run-inputs.js";
import { planRun, type RunPlan } from "./run-plan.js";

export interface RunOptions extends CommonOptions, OutputOptions {
  /** From here on, whatever stops the run, the same options resume it. */
  onStored?(folder: string): void;
}

/** Named after the inputs, so that the same command finds its run again and a changed one starts another. */
function defaultFolder({ suite, inputs, shard }: WantedRun): string {
  const model = inputs.model.name.replace(/^(?:ollama|openai):|^.*[\\/](?=.)|\.gguf$/gi, "");
  return join(
    "runs",
    `${suite}-${model}-${hashOf(inputs).slice(0, 8)}${shard ? `-${shard.index}-of-${shard.count}` : ""}`
      .toLowerCase()
      .replace(/[^\w.-]+/g, "-"),
  );
}

/** A bot can change without a trace in the inputs, so its finished run is never taken for a new one. */
function folderFor(wanted: WantedRun): string {
  const named = defaultFolder(wanted);
  if (!wanted.inputs.model.product) return named;
  for (let count = 1; ; count++) {
    const folder = `${named}-${count}`;
    if (!isRunFolder(folder) || unfinishedIn(openRun(folder)).length > 0) return folder;
  }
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
      gates: config.gates,
      baseline: plan.baseline && resolve(plan.baseline.path),
    };
    const folder = config.out ?? folderFor(wanted);
    if (resolve(folder) === wanted.baseline) {
      throw new BenchError("the run would be its own baseline", "Change an input or --seed, or choose another --out.", {
        file: folder,
      });
    }
    unlock = lockFolder(folder);
    const manifest = beginRun(folder, wanted);
    const warnings = unique([...cast.character.warnings, ...(cast.user?.warnings ?? [])]);
    onStored?.(folder);
    progress.say(`Storing the run in ${folder}`);
    for (const warning of [...warnings, contextForecast(inputs) ?? []].flat()) progress.say(warning);
    await simulateRun({ folder, manifest, cast, concurrency: config.concurrency ?? 1, progress });
    return { folder, warnings };
  } finally {
    unlock?.();
    await closeCast(cast);
  }
}

/** Before any model time goes into conversations. */
async function validateAhead(
  { panel, assessors, scorers }: Lab,
  { scenarios }: RunPlan,
  { progress = SILENT }: RunOptions,
): Promise<void> {
  const gating = panel.instruments.filter((one) => one.gating).map(({ detector }) => detector.id);
  for (const { id, language, reason } of panel.validations) {
    const matters = gating.includes(id) && scenarios.some((one) => one.language === language);
    if (reason && matters)
      progress.say(`${id} is withheld in ${language}, so the result will be inconclusive: ${reason}.`);
  }
  for (const { language, sessions = [] } of scenarios) {
    await scorers?.of(language);
    const asksIdentity = sessions.some(({ steps }) => steps.some(({ probe }) => probe?.kind === "identity"));
    if (asksIdentity && (await assessors.embedderPasses(language))) await assessors.observer(language);
  }
}

/** Validates the detectors, simulates, measures and writes the page. With a baseline, the result is a `Comparison`. */
export async function run(options: RunOptions = {}): Promise<Report> {
  const plan = planRun(configOf(options));
  return withLab(plan.config, options, async (lab) => {
    await validateAhead(lab, plan, options);
    const { folder, warnings } = await simulate(plan, lab.panel, options);
    const measured = await measureRun(openRun(folder), lab, warnings);
    // A shard holds too little for a verdict, which `merge` gives.
    const baseline = !plan.shard && plan.baseline && (await measureBaseline(plan.baseline, lab));
    const report = baseline ? compareRuns(baseline, measured) : measured.report;
    writeWhole(join(folder, "report.json"), `${JSON.stringify(report, null, 2)}\n`);
    if (measured.answers) writeWhole(join(folder, "identity-answers.jsonl"), jsonLines(measured.answers));
    const html = options.html ?? join(folder, "report.html");
    return writeOutputs(report, baseline ? [baseline, measured] : [measured], { ...options, html });
  });
}
