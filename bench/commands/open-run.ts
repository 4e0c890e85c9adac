import { resolve } from "node:path";
import { DETECTORS } from "../../detectors/index.js";
import type { Panel } from "../analyze/survey.js";
import { unique } from "../core/collections.js";
import { placeKey } from "../core/destination.js";
import { BenchError } from "../core/errors.js";
import { SILENT } from "../core/progress.js";
import { asStored } from "../core/rule.js";
import { contextForecast } from "../simulate/context-forecast.js";
import type { SimulationSetting } from "../simulate/simulate-run.js";
import type { Cast } from "../simulate/stage.js";
import { lockFolder } from "../store/lock.js";
import type { WantedRun } from "../store/run-folder.js";
import { closeCast, OPEN_MODEL, openCast } from "./cast.js";
import { announcedConcurrency } from "./concurrency.js";
import { flaggingFor, turnWatcher } from "./live-flags.js";
import type { CommonOptions, OutputOptions } from "./options.js";
import { checkNewRun } from "./report-files.js";
import { heldCases, localInputs, runInputs } from "./run-inputs.js";
import { defaultFolder, takeUp } from "./run-place.js";
import type { RunPlan } from "./run-plan.js";

export interface PlaceOptions extends CommonOptions, OutputOptions {
  /** Holds the run to its end, even where a regression is known sooner. */
  full?: boolean;
  /** From here on, whatever stops the run, the same options resume it. */
  onStored?(folder: string): void;
}

/** The options that were set, and an entry for each of the user's own detectors. */
function detectorSettings({ config }: RunPlan, { instruments }: Panel): WantedRun["detectors"] {
  const own = instruments.filter(({ detector, rule }) => !rule && !DETECTORS.includes(detector));
  const settings = { ...Object.fromEntries(own.map(({ detector }) => [detector.id, true])), ...config.detectors };
  return Object.keys(settings).length > 0 ? settings : undefined;
}

/** The run that the plan gives with these models, and the folder that may hold it. It writes nothing. */
export function placeRun(
  plan: RunPlan,
  cast: Cast,
  { full = false, ...outputs }: PlaceOptions,
  detectors?: WantedRun["detectors"],
): { folder: string; wanted: WantedRun } {
  const { config, suite, repeats, shard, replay } = plan;
  const own = runInputs(plan, cast);
  const inputs = { ...own, user: replay?.user ?? own.user };
  const wanted = {
    suite,
    repeats,
    shard,
    inputs,
    cases: heldCases(plan),
    gates: config.gates,
    detectors,
    rules: config.rules?.length ? config.rules.map(asStored) : undefined,
    local: localInputs(config),
    baseline: plan.baseline && resolve(plan.baseline.path),
  };
  const folder = config.out ?? defaultFolder(wanted, full);
  if (wanted.baseline && placeKey(folder) === placeKey(wanted.baseline)) {
    throw new BenchError("the run would be its own baseline", "Change an input or --seed, or choose another --out.", {
      file: folder,
    });
  }
  checkNewRun(folder, outputs, config);
  return { folder, wanted };
}

/** A run in its folder, which is locked while the models are open. */
interface OpenRun extends Omit<SimulationSetting, "budget"> {
  warnings: string[];
}

export async function withOpenRun<Result>(
  plan: RunPlan,
  panel: Panel,
  { progress = SILENT, openModel = OPEN_MODEL, onStored, full = false, ...outputs }: PlaceOptions,
  work: (run: OpenRun) => Promise<Result>,
): Promise<Result> {
  const { config, replay } = plan;
  const flagging = flaggingFor(plan, panel);
  const cast = { ...(await openCast(config, openModel, progress)), replayed: replay?.turns, flagging };
  let unlock: (() => void) | undefined;
  try {
    const { folder, wanted } = placeRun(plan, cast, { ...outputs, full }, detectorSettings(plan, panel));
    unlock = lockFolder(folder);
    const manifest = takeUp(folder, wanted, full, progress);
    const warnings = unique([...cast.character.warnings, ...(cast.user?.warnings ?? [])]);
    onStored?.(folder);
    progress.say(`Storing the run in ${folder}`);
    for (const warning of [...warnings, contextForecast(wanted.inputs) ?? []].flat()) progress.say(warning);
    return await work({
      folder,
      manifest,
      cast,
      concurrency: announcedConcurrency(config, cast, progress),
      progress,
      onTurn: turnWatcher(panel, progress),
      warnings,
    });
  } finally {
    unlock?.();
    await closeCast(cast);
  }
}
