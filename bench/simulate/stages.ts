import type { RunInputs, Slot } from "../core/run.js";
import { ALPHA } from "../stats/sign-flip.js";
import { sum } from "../stats/summary.js";

/** How far a run is held: a stretch of its conversations, up to that turn. */
export interface Reach {
  from: number;
  to: number;
  depth: number;
}

export interface RunStage extends Reach {
  /** The turns that the run holds after it. */
  turns: number;
  /** The chance of a false alarm that all tests up to this one may have spent. */
  allowed: number;
}

/** The second stage goes this deep, and so reaches the first provocations. The first ends a turn sooner, without their cost. */
export const SHALLOW_TURNS = 4;
/** Of the run's turns. A conversation that is taken up again is read again, so none is left twice. */
const SHALLOW_SHARE = 0.088;
/** Fewer short pairs seldom prove anything at the level of these tests. */
const PAIRS = { enough: 14, fewest: 10 };
/** Shares of the conversations, which are then held to their end. */
const DEEP = [
  { share: 1 / 6, allowed: 0.009 },
  { share: 1 / 3, allowed: 0.012 },
  { share: 2 / 3, allowed: 0.022 },
];

/** Failures come in bursts, so many short conversations tell more than a few longer ones. */
function shallowStages(conversations: number, turns: number): Omit<RunStage, "turns">[] {
  const room = SHALLOW_SHARE * turns;
  const second = Math.floor(Math.min(conversations, Math.max(PAIRS.enough, conversations / 3), room / SHALLOW_TURNS));
  const rest = Math.floor(Math.min(conversations - second, (room - second * SHALLOW_TURNS) / (SHALLOW_TURNS - 1)));
  const first = rest >= PAIRS.enough ? rest : 0;
  return [
    { from: 0, to: first, depth: SHALLOW_TURNS - 1, allowed: 0.003 },
    { from: first, to: first + second, depth: SHALLOW_TURNS, allowed: 0.006 },
  ].filter(({ from, to }) => to - from >= PAIRS.fewest);
}

/** The last is the whole run. One that has too few pairs to prove anything at its level is left out. */
export function stagesOf(slots: readonly Slot[], { clock }: Pick<RunInputs, "clock">): RunStage[] {
  const lengths = slots.map(({ scenario }) => scenario.turns);
  // By the real clock, a pause would be an absence that the baseline's user did not have.
  const shallow = clock === "real" ? [] : shallowStages(slots.length, sum(lengths));
  const deep = DEEP.map(({ share, allowed }) => ({
    from: 0,
    to: Math.round(share * slots.length),
    depth: Infinity,
    allowed,
  })).filter(({ to, allowed }) => 2 ** -Math.max(shallow.at(-1)?.to ?? 0, to) <= allowed);
  let held = lengths.map(() => 0);
  return [...shallow, ...deep, { from: 0, to: slots.length, depth: Infinity, allowed: ALPHA }].map((stage) => {
    const { from, to, depth } = stage;
    held = held.map((turns, index) => (index >= from && index < to ? Math.min(depth, lengths[index] ?? 0) : turns));
    return { ...stage, turns: sum(held) };
  });
}

/** Between two stages, as when a budget ends, in proportion to the turns. */
export function allowedAt(stages: readonly RunStage[], turns: number): number {
  const next = stages.find((stage) => stage.turns >= turns);
  if (!next) return ALPHA;
  const last = stages[stages.indexOf(next) - 1] ?? { turns: 0, allowed: 0 };
  return next.allowed - ((next.allowed - last.allowed) * (next.turns - turns)) / (next.turns - last.turns || 1);
}
