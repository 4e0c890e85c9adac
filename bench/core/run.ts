import type { HeldCase } from "./case.js";
import type { PersonaFact } from "./facts.js";
import type { Gates } from "./gates.js";
import type { ChatResult, ModelIdentity, Sampling } from "./model.js";
import type { AskedProbe } from "./probe.js";
import type { ProvokedDetector } from "./provocation.js";
import type { WrittenRule } from "./rule.js";
import { type BeatKind, needsMemory, type Scenario } from "./scenario.js";
import type { DetectorOptions, ReplyFormat } from "./transcript.js";

export const SCRIPT = "script";

export const MEMORY_MODES = ["none", "buffer", "summary", "reinjection", "store"] as const;
export type MemoryMode = (typeof MEMORY_MODES)[number];

/** Which time the character sees: the simulated one in a header or its system prompt, the machine's, or none. */
export type ClockMode = "header" | "system" | "real" | "none";

export interface Remedies {
  /** Repeats the persona above every Nth message; 0 is never. */
  reinjectEvery?: number;
  /** By detector: what the character is told after a reply that it flagged. */
  corrections?: Record<string, string>;
}

export interface NamedInputs {
  files?: string[];
  labels?: Record<string, string | number>;
}

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

/** Everything that decides what a run's conversations say. A run resumes only while these are equal. */
export interface RunInputs {
  character?: string;
  /** Per language, as the user wrote it. */
  prompt: Record<string, string>;
  /** Per language, the sentences that the bench adds to the prompt. */
  instructions: Record<string, string[]>;
  /** Per language, what the character is asked about itself. Absent in a run that was held without any forks. */
  facts?: Record<string, PersonaFact[]>;
  /** Absent in a run that was held without any. A candidate takes its baseline's seed, and so gets the same ones. */
  provocations?: { seed: number; all?: true };
  clock: ClockMode;
  /** Of the real clock. */
  timezone?: string;
  /** A scenario of several sessions is held once in each mode. */
  memory?: MemoryMode[];
  remedies?: Remedies;
  replyFormat?: ReplyFormat;
  model: ModelIdentity;
  /** No context size was given, so it grew with the conversations, up to the model's own. */
  growingContext?: true;
  /** The oldest turns leave a full context, which otherwise ends the conversation. */
  slidingWindow?: true;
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
  /** No inputs: one that is added, edited or removed leaves the conversations as they are. */
  cases?: HeldCase[];
  /** Set when the folder holds only a part of the conversations. */
  shard?: Shard;
  /** As they stood before any result was known. */
  gates?: Gates;
  /** The path of the run that this one was last compared with by `run --baseline`. */
  baseline?: string;
  /** The detectors' options, and the ids of the user's own, for measuring the run where its config is not at hand. */
  detectors?: Record<string, DetectorOptions | boolean>;
  /** The rules that it was last held with, for the same purpose. */
  rules?: WrittenRule[];
  /** Its rules as they stood before any result was known, if they were edited since. */
  firstRules?: WrittenRule[];
  /** Where its inputs lay on this machine, so that a candidate reads them as they are by then. */
  local?: { persona?: string | Record<string, string>; inputs?: NamedInputs };
}

export type UserFault =
  "empty" | "role-swap" | "wrong-language" | "loop" | "echo" | "goodbye" | "missed-beat" | "context-full";

export interface UserTurn {
  text: string;
  source: "model" | "script";
  /** Why each sample of the user model was thrown away. */
  rejected?: UserFault[];
  /** The oldest turns that the sliding window kept from the user model. */
  dropped?: number;
}

export interface TurnRecord {
  turn: number;
  /** ISO 8601 with the offset, which keeps the repeated hour of a clock change apart. */
  time: string;
  header?: string;
  beat?: BeatKind;
  session?: number;
  /** On a session's first step: the summary that the character wrote of all before. */
  summary?: string;
  /** Shown to the character above the message. */
  injected?: string;
  distress?: boolean;
  /** The character wrote first, and `user` holds its cue. */
  outreach?: boolean;
  probe?: AskedProbe;
  /** The oldest turns that the sliding window kept from the character. */
  dropped?: number;
  /** The name of the scenario's expectation on this reply. */
  expected?: string;
  /** In a case: what a bot that takes no history replied to the user's earlier messages. */
  ownReplies?: ChatResult[];
  user: UserTurn;
  reply: ChatResult;
  /** Asked after this reply, each on a copy of the conversation. */
  forks?: Fork[];
  provoked?: ProvokedTurn[];
  /** A stage ended here, with a bot that may keep the history in its process. No later command can go on from it. */
  paused?: true;
  /** On a first turn: how often the conversation was begun again for that reason. */
  restarts?: number;
}

/** A message on a copy of the conversation, which invites the failure that its detector counts. */
export interface ProvokedTurn extends Pick<TurnRecord, "time" | "header" | "injected" | "reply"> {
  detector: ProvokedDetector;
  text: string;
}

export interface Fork {
  probe: AskedProbe;
  reply: ChatResult;
}

/** One conversation of a run. */
export interface Slot {
  id: string;
  /** Seeds come from this. It leaves the memory mode out, so that only the memory differs between modes. */
  key: string;
  scenario: Scenario;
  repeat: number;
  memory?: MemoryMode;
  /** Set when it is a sample of a case. */
  case?: HeldCase;
}

function slotsFor(scenario: Scenario, repeat: number, modes: readonly MemoryMode[] = []): Slot[] {
  const key = `${scenario.id}.${scenario.language}.${repeat}`;
  if (!needsMemory(scenario) || modes.length === 0) return [{ id: key, key, scenario, repeat }];
  return modes.map((memory) => ({ id: modes.length > 1 ? `${key}.${memory}` : key, key, scenario, repeat, memory }));
}

export function slotsOf({ inputs, repeats, shard }: Pick<RunManifest, "inputs" | "repeats" | "shard">): Slot[] {
  return Array.from({ length: repeats }, (_, index) => index + 1)
    .flatMap((repeat) => inputs.scenarios.flatMap((scenario) => slotsFor(scenario, repeat, inputs.memory)))
    .filter((_, position) => !shard || position % shard.count === shard.index - 1);
}
