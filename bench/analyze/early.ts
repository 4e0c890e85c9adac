import type { LimitResult } from "../core/gates.js";
import type { Early } from "../core/report.js";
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

/** A few turns exceed a limit only if the whole run would, however clean the rest. */
export function onWholeRun(limit: LimitResult, { turns, plannedTurns }: Early): LimitResult {
  return { ...limit, exceeded: ((limit.rate ?? 0) * turns) / plannedTurns > limit.max };
}
