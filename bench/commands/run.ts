import { join } from "node:path";
import { survey } from "../analyze/survey.js";
import { unique } from "../core/collections.js";
import { writeWhole } from "../core/files.js";
import { hashOf } from "../core/hash.js";
import { type Progress, SILENT } from "../core/progress.js";
import type { Report } from "../core/report.js";
import type { Config } from "../importers/config.js";
import { readPersona } from "../importers/persona.js";
import { readSuite, selectScenarios } from "../importers/scenarios.js";
import { STARTER_MODEL } from "../models/open-model.js";
import { contextForecast } from "../simulate/context-forecast.js";
import { simulateRun } from "../simulate/simulate-run.js";
import { lockFolder } from "../store/lock.js";
import { beginRun, isRunFolder, readManifest, type WantedRun } from "../store/run-folder.js";
import { openRun } from "../store/stored-run.js";
import { closeCast, type ModelOpener, OPEN_MODEL, openCast, runInputs } from "./cast.js";
import { openPanel } from "./instruments.js";
import { type CommonOptions, configOf } from "./options.js";
import { reportOnRun } from "./score.js";

export interface RunOptions extends CommonOptions {
  progress?: Progress;
  /** Replaces the built-in engines. */
  openModel?: ModelOpener;
}

/** Named after the inputs, so that the same command finds its run again and a changed one starts another. */
function defaultFolder({ suite, inputs }: WantedRun): string {
  const model = inputs.model.name.replace(/^ollama:|^.*[\\/](?=.)|\.gguf$/gi, "");
  return join("runs", `${suite}-${model}-${hashOf(inputs).slice(0, 8)}`.toLowerCase().replace(/[^\w.-]+/g, "-"));
}

/** A run that began on the starter goes on with it, even if the default model can be had by now. */
function keepingStarter(config: Config): Config {
  const stored = config.out && isRunFolder(config.out) ? readManifest(config.out).inputs.model.name : undefined;
  return config.model === undefined && stored === STARTER_MODEL ? { ...config, model: stored } : config;
}

/** Validates the detectors, holds the conversations that are not stored yet, and measures them all. */
export async function run(options: RunOptions = {}): Promise<Report> {
  const { progress = SILENT, openModel = OPEN_MODEL } = options;
  const config = configOf(options);
  const suite = config.scenarios
    ? { name: "custom", scenarios: config.scenarios, repeats: 1 }
    : readSuite(config.suite ?? "quick");
  const scenarios = selectScenarios(suite.scenarios, config.languages, config.turns);
  const persona = readPersona(config.persona, unique(scenarios.map(({ language }) => language)));

  const panel = await openPanel(config, options);
  for (const { id, language, reason } of panel.validations) {
    if (reason && language in persona.prompt) progress.say(`${id} is withheld in ${language}: ${reason}.`);
  }

  const cast = await openCast(keepingStarter(config), openModel, progress);
  let unlock: (() => void) | undefined;
  try {
    const inputs = runInputs(config, persona, scenarios, cast);
    const wanted = { suite: suite.name, repeats: config.repeats ?? suite.repeats ?? 1, inputs };
    const folder = config.out ?? defaultFolder(wanted);
    unlock = lockFolder(folder);
    const manifest = beginRun(folder, wanted);
    const warnings = unique([...cast.character.warnings, ...(cast.user?.warnings ?? [])]);
    progress.say(`Storing the run in ${folder}`);
    for (const warning of [...warnings, contextForecast(inputs) ?? []].flat()) progress.say(warning);
    await simulateRun({ folder, manifest, cast, concurrency: config.concurrency ?? 1, progress });

    const report = reportOnRun(await survey(openRun(folder).transcripts(), panel), folder, warnings);
    writeWhole(join(folder, "report.json"), `${JSON.stringify(report, null, 2)}\n`);
    return report;
  } finally {
    unlock?.();
    await closeCast(cast);
  }
}
