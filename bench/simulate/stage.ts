import { seedOf } from "../core/hash.js";
import type { Model } from "../core/model.js";
import type { RunInputs, Slot, UserTurn } from "../core/run.js";
import type { Transcript } from "../core/transcript.js";
import type { PlannedTurn } from "./plan.js";

export interface Cast {
  character: Model;
  /** Absent when the script alone speaks. */
  user?: Model;
  /** The user's turns in a baseline's conversation, which then replace the model. */
  replayed?(conversation: string): UserTurn[];
  /** The detectors with a correction that flag the last reply. */
  flagging?(transcript: Transcript): Promise<string[]>;
}

/** What both speakers of one conversation need. */
export interface Stage {
  inputs: RunInputs;
  cast: Cast;
  slot: Slot;
  plan: readonly PlannedTurn[];
  /** Names the caches that this conversation has to itself while it runs. */
  lane: string;
  /** Differs between runs, so that a bot with a memory never meets an earlier run's conversation. */
  runId: string;
}

/** Depends on the position alone, so neither resuming nor the order of conversations changes a sample. */
export function requestSeed({ inputs, slot }: Stage, turn: number, role: string): number {
  return seedOf(inputs.seed, slot.key, turn, role);
}
