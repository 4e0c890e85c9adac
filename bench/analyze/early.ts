import type { LimitResult } from "../core/gates.js";
import type { DetectorResult, Early } from "../core/report.js";
import { slotsOf } from "../core/run.js";
import { sum } from "../stats/summary.js";
import type { RunSource } from "../store/baseline-file.js";

/** Undefined for a run whose conversations have all ended. */
export function earlyIn({ manifest, conversation }: RunSource): Early | undefined {
  const held = slotsOf(manifest).map(({ id, scenario }) => {
    const { turns, ending } = conversation(id);
    return { turns: turns.length, planned: scenario.turns, isOpen: ending === "unfinished" };
  });
  const open = held.filter(({ isOpen }) => isOpen);
  if (open.length === 0) return undefined;
  return {
    turns: sum(held.map(({ turns }) => turns)),
    plannedTurns: sum(held.map(({ planned }) => planned)),
    finished: held.length - open.length,
    plannedConversations: held.length,
    depth: Math.max(...open.map(({ turns }) => turns)),
  };
}

/** A part of a run exceeds a detector's limit only if the whole would, however clean the rest. Other limits wait. */
export function onWholeRun(limit: LimitResult, early: Early, results: readonly DetectorResult[]): LimitResult {
  const own = results.flatMap((one) => (one.id === limit.id && one.status === "validated" ? one : []));
  const most = sum(own.map(({ checked }) => checked)) + early.plannedTurns - early.turns;
  return { ...limit, exceeded: sum(own.map(({ flagged }) => flagged)) > limit.max * most };
}
