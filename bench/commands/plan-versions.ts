import { join } from "node:path";
import { modelStem, personaStem } from "../compare/version-names.js";
import { BenchError } from "../core/errors.js";
import { hashOf } from "../core/hash.js";
import { SILENT } from "../core/progress.js";
import { type RunManifest, SCRIPT } from "../core/run.js";
import type { LoadedConfig } from "../importers/config.js";
import type { PersonaFiles } from "../importers/persona.js";
import { changedInputs } from "../store/changed-inputs.js";
import { isRunFolder, newManifest } from "../store/run-folder.js";
import { openRun, type StoredRun } from "../store/stored-run.js";
import { closeCast, OPEN_MODEL, openCast } from "./cast.js";
import { placeRun } from "./open-run.js";
import { configOf } from "./options.js";
import { checkFolder } from "./output-guard.js";
import { type ReplayedLogs, readReplayedLogs } from "./replayed-logs.js";
import type { RunOptions } from "./run.js";
import { checkTakeUp, slugOf } from "./run-place.js";
import { planRun, type RunPlan } from "./run-plan.js";

/** One of `models` and `personas` lists the versions. `out` is the folder that holds their run folders. */
export interface VersionOptions extends RunOptions {
  models?: string[];
  personas?: PersonaFiles[];
}

/** One version, checked. */
export interface PlannedVersion {
  label: string;
  config: LoadedConfig;
  logs: ReplayedLogs & { warnings: string[] };
  plan: RunPlan;
  folder: string;
}

interface Value {
  label: string;
  stem: string;
  setting: Pick<RunOptions, "model" | "persona">;
}

const ONE_AT_A_TIME = "Hold each version with a command of its own, and give the folders to driftbench compare.";

function valuesOf({ models = [], personas = [] }: VersionOptions): Value[] {
  if (models.length > 1 && personas.length > 1)
    throw new BenchError(
      "several models and several personas were given",
      `Change one at a time, so that a difference has one suspect. For every combination: ${ONE_AT_A_TIME.toLowerCase()}`,
    );
  const settings = (models.length > 1 ? models : personas).map((_, index) => ({
    ...(models.length > 0 && { model: models[index] ?? models[0] }),
    ...(personas.length > 0 && { persona: personas[index] ?? personas[0] }),
  }));
  if (settings.length < 2)
    throw new BenchError("there is only one version", "Give several models or several personas.");
  return settings.map((setting) => {
    const { model = "", persona = "" } = setting;
    return models.length > 1
      ? { setting, label: model, stem: modelStem(model) }
      : {
          setting,
          label: [typeof persona === "object" ? Object.values(persona) : persona].flat().join(" and "),
          stem: personaStem(persona),
        };
  });
}

function refuseUnfitting({ budget, models = [] }: VersionOptions, { shard, bot, casesAlone, out }: LoadedConfig): void {
  if (budget !== undefined)
    throw new BenchError(
      "several versions cannot share a --budget, since each is held to its end",
      "Shorten them with --turns or --language, or stop with Ctrl-C: the same command goes on.",
    );
  if (shard)
    throw new BenchError("several versions cannot be held in shards", `${ONE_AT_A_TIME} Merge its shards first.`);
  if (bot && models.length > 1) throw new BenchError("a bot chooses its own model", ONE_AT_A_TIME);
  if (casesAlone)
    throw new BenchError("cases alone give nothing to compare", "Add a --suite, or play them on one version.");
  if (out && isRunFolder(out))
    throw new BenchError("this folder is one run, and each version needs its own", "Choose a new --out.", {
      file: out,
    });
}

/** A folder depends on its own value alone, unless an earlier one has the same stem, so a version can be added later. */
function subfolder({ stem, label }: Value, all: readonly Value[]): string {
  const isShared = all.find((other) => slugOf(other.stem) === slugOf(stem))?.label !== label;
  return slugOf(isShared || !/^\w/.test(stem) ? `${stem}-${hashOf(label).slice(0, 8)}` : stem);
}

/** Stands in for the first version, so that the others can be planned before it is held. */
const unheld = (path: string, manifest: RunManifest): StoredRun => ({
  path,
  manifest,
  conversation: () => ({ turns: [], ending: "unfinished" }),
  transcripts: () => [],
  timings: () => [],
});

/**
 * Reads every persona, opens and closes every model, and checks every folder. It asks no model for a reply, and writes
 * nothing. Later versions inherit from the baseline, and so meet its scenarios, its seed and its user.
 */
export async function planVersions(options: VersionOptions): Promise<PlannedVersion[]> {
  const { openModel = OPEN_MODEL, progress = SILENT } = options;
  const values = valuesOf(options);
  const planned: (PlannedVersion & { run: StoredRun })[] = [];
  for (const value of values) {
    const { label } = value;
    const given = configOf({ ...options, ...value.setting });
    refuseUnfitting(options, given);
    if (given.out) checkFolder(given.out);
    // The first version has no turns to replay, and the others none yet.
    const lacksTurns = Boolean(given.replayUser && !given.baseline);
    const config = { ...given, out: given.out && join(given.out, subfolder(value, values)) };
    const logs = await readReplayedLogs(config, options);
    const baseline = config.baseline ? openRun(config.baseline) : planned[0]?.run;
    const standIn = lacksTurns && { replayUser: false, ...(baseline && { userModel: SCRIPT }) };
    const plan = planRun({ ...config, ...standIn }, logs, true, baseline);
    const cast = await openCast(plan.config, openModel, progress);
    await closeCast(cast);
    const twin = planned.find((other) => other.label === label);
    if (twin) throw new BenchError(`${label} is given twice`, "Give each version once.");
    const { folder, wanted } = placeRun(plan, cast, { ...options, full: true });
    const same = planned.find(({ run }) =>
      changedInputs(run.manifest.inputs, wanted.inputs).every(({ input }) => input === "user"),
    );
    if (same) throw new BenchError(`${label} is the same version as ${same.label}`, "Leave one of them out.");
    if (!lacksTurns || planned.length === 0) checkTakeUp(folder, wanted, true);
    planned.push({ label, config, logs, plan, folder, run: unheld(folder, newManifest(wanted)) });
  }
  return planned;
}
