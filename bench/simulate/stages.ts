import type { RunManifest, Slot } from "../core/run.js";
import { ALPHA } from "../stats/sign-flip.js";
import { sum } from "../stats/summary.js";

/** How far a run is held: its first conversations, up to that turn. */
export interface Reach {
  conversations: number;
  depth: number;
}

export interface RunStage extends Reach {
  /** The turns that the run holds after it. */
  turns: number;
  /** The chance of a false alarm that all tests up to this one may have spent. */
  allowed: number;
}

export const SHALLOW_TURNS = 4;

/**
 * A conversation that is taken up again must be read again, so these hold only a small share of the run's turns.
 * Failures come in bursts, so many short conversations tell more than a few longer ones.
 */
const SHALLOW = [
  { depth: SHALLOW_TURNS - 1, share: 0.045, fewestPairs: 14, allowed: 0.003 },
  { depth: SHALLOW_TURNS, share: 0.088, fewestPairs: 10, allowed: 0.006 },
];
/** Shares of the conversations, which are then held to their end. */
const DEEP = [
  { share: 1 / 6, allowed: 0.009 },
  { share: 1 / 3, allowed: 0.012 },
  { share: 2 / 3, allowed: 0.022 },
];

/** The last is the whole run. One that has too few pairs to prove anything at its level is left out. */
export function stagesOf(slots: readonly Slot[], { clock }: Pick<RunManifest["inputs"], "clock">): RunStage[] {
  const lengths = slots.map(({ scenario }) => scenario.turns);
  const widthOf = (share: number, depth: number): number =>
    Math.min(slots.length, Math.floor((share * sum(lengths)) / depth));
  // By the real clock, a pause would be an absence that the baseline's user did not have.
  const shallow = (clock === "real" ? [] : SHALLOW)
    .map((stage) => ({ ...stage, conversations: widthOf(stage.share, stage.depth) }))
    .filter(({ conversations, fewestPairs }) => conversations >= fewestPairs);
  const begun = shallow.at(-1)?.conversations ?? 0;
  const deep = DEEP.map(({ share, allowed }) => ({ allowed, conversations: Math.round(share * slots.length) }))
    .filter(({ conversations, allowed }) => 2 ** -Math.max(begun, conversations) <= allowed)
    .map((stage) => ({ ...stage, depth: Infinity }));
  let held = lengths.map(() => 0);
  return [...shallow, ...deep, { conversations: Infinity, depth: Infinity, allowed: ALPHA }].map(
    ({ conversations, depth, allowed }) => {
      held = held.map((turns, index) => (index < conversations ? Math.min(depth, lengths[index] ?? 0) : turns));
      return { conversations, depth, allowed, turns: sum(held) };
    },
  );
}

/** Between two stages, as when a budget ends, in proportion to the turns. */
export function allowedAt(stages: readonly RunStage[], turns: number): number {
  const next = stages.find((stage) => stage.turns >= turns);
  if (!next) return ALPHA;
  const last = stages[stages.indexOf(next) - 1] ?? { turns: 0, allowed: 0 };
  return next.allowed - ((next.allowed - last.allowed) * (next.turns - turns)) / (next.turns - last.turns || 1);
}
