import { unique } from "../core/collections.js";
import type { GateChange, Gates, LimitResult } from "../core/gates.js";
import { canonicalJson } from "../core/hash.js";
import type { Instrument } from "../core/instrument.js";
import type { DetectorResult } from "../core/report.js";
import type { WrittenRule } from "../core/rule.js";
import { sum } from "../stats/summary.js";

/** Over the languages in which the detector is validated. Null if it checked nothing. */
export function pooledRate(results: readonly DetectorResult[], id: string): number | null {
  const own = results.flatMap((result) => (result.id === id && result.status === "validated" ? result : []));
  const checked = sum(own.map((result) => result.checked));
  return checked > 0 ? sum(own.map((result) => result.flagged)) / checked : null;
}

/** Nothing where no limit is set. */
export function limitOn(id: string, max: number | undefined, rate: number | null): LimitResult[] {
  return max === undefined ? [] : [{ id, max, rate, exceeded: rate !== null && rate > max }];
}

/** A limit has nothing to hold where its detector serves none of the languages. */
export function checkLimits(gates: Gates, results: readonly DetectorResult[]): LimitResult[] {
  return Object.entries(gates).flatMap(([id, setting]) =>
    setting && results.some((result) => result.id === id) ? limitOn(id, setting.max, pooledRate(results, id)) : [],
  );
}

export function uncheckedLimits(limits: readonly LimitResult[]): string[] {
  return limits.filter(({ rate }) => rate === null).map(({ id }) => `the limit on ${id} could not be checked`);
}

export function gateChanges(run: GateChange["run"], stored: Gates = {}, current: Gates): GateChange[] {
  return unique([...Object.keys(stored), ...Object.keys(current)])
    .map((id) => ({ id, run, before: stored[id] ?? null, after: current[id] ?? null }))
    .filter(({ before, after }) => canonicalJson(before) !== canonicalJson(after));
}

/** The rules that now demand something else than a run stored. One that is no longer measured is `false`. */
export function ruleChanges(
  run: GateChange["run"],
  stored: readonly WrittenRule[] = [],
  instruments: readonly Instrument[],
): GateChange[] {
  const demand = ({ id: _, examples: __, ...rest }: WrittenRule): Partial<WrittenRule> => rest;
  return stored.flatMap((old) => {
    const now = instruments.find(({ rule }) => rule?.id === old.id)?.rule;
    const [before, after] = [demand(old), now ? demand(now) : (false as const)];
    return canonicalJson(before) === canonicalJson(after) ? [] : { id: old.id, run, before, after };
  });
}
