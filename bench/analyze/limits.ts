import { unique } from "../core/collections.js";
import type { GateChange, Gates, LimitResult } from "../core/gates.js";
import { canonicalJson } from "../core/hash.js";
import type { DetectorResult } from "../core/report.js";
import { sum } from "../stats/summary.js";

/** Over the languages in which the detector is validated. Null if it checked nothing. */
export function pooledRate(results: readonly DetectorResult[], id: string): number | null {
  const own = results.flatMap((result) => (result.id === id && result.status === "validated" ? result : []));
  const checked = sum(own.map((result) => result.checked));
  return checked > 0 ? sum(own.map((result) => result.flagged)) / checked : null;
}

export function checkLimits(gates: Gates, results: readonly DetectorResult[]): LimitResult[] {
  return Object.entries(gates).flatMap(([id, setting]) => {
    if (!setting || setting.max === undefined) return [];
    const rate = pooledRate(results, id);
    return { id, max: setting.max, rate, exceeded: rate !== null && rate > setting.max };
  });
}

export function gateChanges(run: GateChange["run"], stored: Gates = {}, current: Gates): GateChange[] {
  return unique([...Object.keys(stored), ...Object.keys(current)])
    .map((id) => ({ id, run, before: stored[id] ?? null, after: current[id] ?? null }))
    .filter(({ before, after }) => canonicalJson(before) !== canonicalJson(after));
}
