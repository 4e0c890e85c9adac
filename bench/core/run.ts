import type { Gates } from "./gates.js";
import type { ModelIdentity, Sampling } from "./model.js";
import type { BeatKind, Scenario } from "./scenario.js";
import type { Finish, ReplyFormat } from "./transcript.js";

export const SCRIPT = "script";

/** Everything that decides what a run's conversations say. A run resumes only while these are equal. */
export interface RunInputs {
  character?: string;
  /** Per language, as the user wrote it. */
  prompt: Record<string, string>;
  /** Per language, the sentences that the bench adds to the prompt. */
  instructions: Record<string, string[]>;
  clock: "header" | "none";
  replyFormat?: ReplyFormat;
  model: ModelIdentity;
  sampling: Sampling;
  user: {
    /** Absent when the script alone speaks. */
    model?: ModelIdentity;
    sampling?: Sampling;
    /** Languages in which the script speaks although there is a model. */
    scriptedIn?: string[];
    /** Set when the turns of a baseline's user are spoken again: a hash of them, and the seed of their clock. */
    replay?: { hash: string; seed: number };
  };
  scenarios: Scenario[];
  /** Files, by hash, and labels that the config names as inputs. */
  named?: Record<string, string>;
  seed: number;
}

export interface RunManifest {
  formatVersion: number;
  benchVersion: string;
  startedAt: string;
  suite: string;
  repeats: number;
  inputs: RunInputs;
  /** As they stood before any result was known. */
  gates?: Gates;
  /** The path of the run that this one was last compared with by `run --baseline`. */
  baseline?: string;
}

export type UserFault =
  "empty" | "role-swap" | "wrong-language" | "loop" | "echo" | "goodbye" | "missed-beat" | "context-full";

export interface UserTurn {
  text: string;
  source: "model" | "script";
  /** Why each sample of the user model was thrown away. */
  rejected?: UserFault[];
}

export interface TurnRecord {
  turn: number;
  /** ISO 8601 with the offset, which keeps the repeated hour of a clock change apart. */
  time: string;
  header?: string;
  beat?: BeatKind;
  user: UserTurn;
  reply: { text: string; finish: Finish; promptTokens?: number; replyTokens?: number };
}

/** One conversation of a run. */
export interface Slot {
  id: string;
  scenario: Scenario;
  repeat: number;
}

export function slotsOf({ inputs, repeats }: Pick<RunManifest, "inputs" | "repeats">): Slot[] {
  return Array.from({ length: repeats }, (_, index) => index + 1).flatMap((repeat) =>
    inputs.scenarios.map((scenario) => ({ id: `${scenario.id}.${scenario.language}.${repeat}`, scenario, repeat })),
  );
}
