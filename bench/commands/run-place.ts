import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { outcomeOf } from "../compare/outcome.js";
import { onFile } from "../core/files.js";
import { hashOf } from "../core/hash.js";
import { isProvable } from "../core/model.js";
import type { Progress } from "../core/progress.js";
import type { RunManifest } from "../core/run.js";
import { readDocument } from "../importers/document.js";
import { BOT_SLUG, isOfEndpoint } from "../store/bot-url.js";
import { changedInputs } from "../store/changed-inputs.js";
import {
  beginAgain,
  beginRun,
  isRunFolder,
  REPORT_FILE,
  readManifest,
  runToResume,
  type WantedRun,
} from "../store/run-folder.js";
import { openRun, unfinishedIn } from "../store/stored-run.js";
import type { Report } from "../studies/report.js";

/**
 * A run that was interrupted between its last turn and its report is still to be resumed. One that failed
 * early goes on only if it is wanted in full, since the subject has probably been mended.
 */
export function isOver(folder: string, isFull: boolean): boolean {
  const file = join(folder, REPORT_FILE);
  if (!isRunFolder(folder) || !existsSync(file)) return false;
  return (
    unfinishedIn(openRun(folder)).length === 0 ||
    (!isFull && outcomeOf(readDocument(file).value as Report) === "failed")
  );
}

export const slugOf = (name: string): string => name.toLowerCase().replace(/[^\w.-]+/g, "-");

/** Named after the inputs, so that the same command finds its run again and a changed one starts another. */
export function defaultFolder({ suite, inputs, shard }: WantedRun, isFull: boolean): string {
  const model = isOfEndpoint({ inputs })
    ? BOT_SLUG
    : inputs.model.name.replace(/^(?:ollama|openai):|^.*[\\/](?=.)|\.gguf$/gi, "");
  const named = join(
    "runs",
    slugOf(`${suite}-${model}-${hashOf(inputs).slice(0, 8)}${shard ? `-${shard.index}-of-${shard.count}` : ""}`),
  );
  if (isProvable(inputs.model)) return named;
  let count = 1;
  while (isRunFolder(`${named}-${count + 1}`)) count++;
  return `${named}-${isOver(`${named}-${count}`, isFull) ? count + 1 : count}`;
}

/** A finished run is taken for the new one only if its subject is provably the same. */
function isHeldAgain(folder: string, wanted: WantedRun, isFull: boolean): boolean {
  if (!isRunFolder(folder)) return false;
  const { inputs, shard, baseline } = readManifest(folder);
  if (hashOf(shard) !== hashOf(wanted.shard)) return false;
  const changed = changedInputs(inputs, wanted.inputs).filter(({ input }) => input !== "provocations");
  // The baseline whose user it replays was itself held again.
  const isOutdated = inputs.user.replay && wanted.inputs.user.replay && baseline === wanted.baseline;
  if (changed.length > 0) return Boolean(isOutdated) && changed.every(({ input }) => input === "replay");
  return !isProvable(wanted.inputs.model) && isOver(folder, isFull);
}

/** Refuses what `takeUp` would, and writes nothing. */
export function checkTakeUp(folder: string, wanted: WantedRun, isFull: boolean): void {
  if (!isHeldAgain(folder, wanted, isFull)) runToResume(folder, wanted);
}

/** Takes a locked folder. */
export function takeUp(folder: string, wanted: WantedRun, isFull: boolean, progress: Progress): RunManifest {
  if (!isHeldAgain(folder, wanted, isFull)) {
    const manifest = beginRun(folder, wanted);
    // An early report would mark the run as over, should it be interrupted after its last turn.
    const file = join(folder, REPORT_FILE);
    if (unfinishedIn(openRun(folder)).length > 0) onFile(file, () => rmSync(file, { force: true }));
    return manifest;
  }
  const { manifest, earlier } = beginAgain(folder, wanted);
  progress.say(
    `${wanted.inputs.model.name}${wanted.inputs.user.replay ? " or its user" : ""} may have changed, so the run is held again. The last one is in ${earlier}`,
  );
  return manifest;
}
