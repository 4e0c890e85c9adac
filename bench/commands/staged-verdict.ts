import { compareRuns } from "../compare/compare-runs.js";
import type { Comparison } from "../compare/comparison.js";
import type { LevelOf } from "../compare/family.js";
import { slotsOf } from "../core/run.js";
import { allowedAt, stagesOf } from "../simulate/stages.js";
import { ALPHA } from "../stats/sign-flip.js";
import { NOTHING_SPENT, spend } from "../stats/spending.js";
import { designOf, type Look, readLook, turnsIn, writeLook } from "../store/looks-file.js";
import type { StoredRun } from "../store/stored-run.js";
import type { MeasuredRun } from "../studies/measured-run.js";

export interface Side {
  stored: StoredRun;
  measured: MeasuredRun;
}

function lastLook(baseline: StoredRun, candidate: StoredRun): Look | undefined {
  const look = readLook(candidate.path);
  return look?.design === designOf(baseline, candidate) ? look : undefined;
}

/** The level at which `run` tested these very turns, if it held them in stages. */
export function storedLevel(baseline: StoredRun, candidate: StoredRun): LevelOf | undefined {
  const look = lastLook(baseline, candidate);
  return look && look.turns === turnsIn(candidate) ? () => look.level : undefined;
}

/** Tests what the candidate holds by now, with what earlier tests have left of the 5%, and records that. */
export function takeLook(baseline: Side, candidate: Side): Comparison {
  const { manifest, path } = candidate.stored;
  const { early } = candidate.measured.report;
  const [last, turns] = [lastLook(baseline.stored, candidate.stored), turnsIn(candidate.stored)];
  const allowed = early ? allowedAt(stagesOf(slotsOf(manifest), manifest.inputs), turns) : ALPHA;
  let outcome = last?.turns === turns && last.allowed === allowed ? last : undefined;
  const design = designOf(baseline.stored, candidate.stored);
  const comparison = compareRuns(baseline.measured, candidate.measured, (maxima) => {
    outcome ??= { design, turns, allowed, stopped: false, ...spend(last?.spent ?? NOTHING_SPENT, maxima, allowed) };
    return outcome.level;
  });
  const stopped = early !== undefined && comparison.verdict === "regression";
  writeLook(path, outcome && (early || last) ? { ...outcome, stopped } : undefined);
  return comparison;
}
