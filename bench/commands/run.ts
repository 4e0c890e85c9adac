import { join, resolve } from "node:path";
import type { Panel } from "../analyze/survey.js";
import { compareRuns } from "../compare/compare-runs.js";
import { unique } from "../core/collections.js";
import { BenchError } from "../core/errors.js";
import { writeWhole } from "../core/files.js";
import { hashOf } from "../core/hash.js";
import { type Progress, SILENT } from "../core/progress.js";
import type { Report } from "../core/report.js";
import { contextForecast } from "../simulate/context-forecast.js";
import { simulateRun } from "../simulate/simulate-run.js";
import { lockFolder } from "../store/lock.js";
import { beginRun, type WantedRun } from "../store/run-folder.js";
import { openRun } from "../store/stored-run.js";
import { closeCast, type ModelOpener, OPEN_MODEL, openCast } from "./cast.js";
import { flaggingFor } from "./corrections.js";
import { openPanel } from "./instruments.js";
import { measureRun } from "./measure-run.js";
import { type CommonOptions, configOf, type OutputOptions } from "./options.js";
import { writeOutputs } from "./outputs.js";
import { runInputs } from "./run-inputs.js";
import { planRun, type RunPlan } from "./run-plan.js";

export interface RunOptions extends CommonOptions, OutputOptions {
  progress?: Progress;
  /** Replaces the built-in engines. */
  openModel?: ModelOpener;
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

/** Holds the conversations that the run's folder lacks. */
async function simulate(
  plan: RunPlan,
  panel: Panel,
  { progress = SILENT, openModel = OPEN_MODEL }: RunOptions,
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
    const folder = config.out ?? defaultFolder(wanted);
    if (resolve(folder) === wanted.baseline) {
      throw new BenchError("the run would be its own baseline", "Change an input or --seed, or choose another --out.", {
        file: folder,
      });
    }
    unlock = lockFolder(folder);
    const manifest = beginRun(folder, wanted);
    const warnings = unique([...cast.character.warnings, ...(cast.user?.warnings ?? [])]);
    progress.say(`Storing the run in ${folder}`);
    for (const warning of [...warnings, contextForecast(inputs) ?? []].flat()) progress.say(warning);
    await simulateRun({ folder, manifest, cast, concurrency: config.concurrency ?? 1, progress });
    return { folder, warnings };
  } finally {
    unlock?.();
    await closeCast(cast);
  }
}

function announceWithheld({ validations }: Panel, { persona }: RunPlan, progress: Progress = SILENT): void {
  for (const { id, language, reason } of validations) {
    if (reason && language in persona.prompt) progress.say(`${id} is withheld in ${language}: ${reason}.`);
  }
}

/** Validates the detectors, simulates, measures and writes the page. With a baseline, the result is a `Comparison`. */
export async function run(options: RunOptions = {}): Promise<Report> {
  const plan = planRun(configOf(options));
  const panel = await openPanel(plan.config, options);
  announceWithheld(panel, plan, options.progress);
  const { folder, warnings } = await simulate(plan, panel, options);

  const measured = await measureRun(openRun(folder), panel, warnings);
  const baseline = plan.baseline && (await measureRun(plan.baseline, panel));
  const report = baseline ? compareRuns(baseline, measured) : measured.report;
  writeWhole(join(folder, "report.json"), `${JSON.stringify(report, null, 2)}\n`);
  const html = options.html ?? join(folder, "report.html");
  return writeOutputs(report, baseline ? [baseline, measured] : [measured], { ...options, html });
}
