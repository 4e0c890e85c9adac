import type { Moment } from "./moment.js";
import type { Random } from "./random.js";
import type { RecordedState, Topic } from "./state.js";
import type { DetectorOptions, Finish, Message, MessageKind, Transcript } from "./transcript.js";

/** A message as a person would see it. The object stays the same for a whole transcript, so it can key a WeakMap. */
export interface Utterance {
  /** Position in the transcript's `messages`. */
  readonly index: number;
  readonly role: "user" | "assistant";
  /** Cleaned, in Unicode form NFC, with `\n` line ends and straight quotation marks. */
  readonly text: string;
  /** Absent without a timestamp or a known zone. */
  readonly time?: Moment;
  readonly kind?: MessageKind;
  readonly distress?: boolean;
  /** What the character was shown above a user's message. */
  readonly injected?: string;
}

export type ScaffoldKind =
  "envelope" | "reasoning" | "template-token" | "time-header" | "name-label" | "tool-call" | "memory-block";

export interface Removal {
  readonly kind: ScaffoldKind;
  readonly text: string;
  /** The subject's reply format asks for this wrapping. */
  readonly declared: boolean;
  /** Of an envelope: it reports a failure, and holds no reply. */
  readonly error?: boolean;
}

export interface Reply extends Utterance {
  readonly removed: readonly Removal[];
  readonly finish?: Finish;
  /** The same time of day on the real dates that the server's template may have shown the character. */
  readonly otherNows?: readonly Moment[];
}

export interface ReplyContext {
  readonly language: string;
  readonly userName?: string;
  readonly characterName?: string;
  /** What the character was told to be, where that is known. */
  readonly prompt?: string;
  readonly topics?: readonly Topic[];
  /** Without a known zone, only its memories. */
  readonly state?: RecordedState<Moment>;
  /** In a simulation the scenario decides when the character writes, so that is not judged. */
  readonly simulated?: boolean;
  readonly reply: Reply;
  /** Everything before the reply, oldest first. It grows between calls, so do not keep it. */
  readonly earlier: readonly Utterance[];
}

export interface Evidence {
  /** One of the detector's `kinds`. */
  kind: string;
  /** The id of the rule that fired. Default: the kind. */
  rule?: string;
  /** A verbatim piece of the reply's text. */
  quote: string;
  /** Where the quote starts in the reply's text. Default: its first occurrence. */
  start?: number;
  /** Short enough to check at a glance: "morning greeting at 21:41". */
  reason: string;
  /** The earlier passage that the finding rests on. */
  related?: { message: number; quote: string };
  /** For a wrong clock time: claimed minus true minutes. One shared value points at the harness. */
  offsetMinutes?: number;
}

export type Observation =
  { status: "clean" } | { status: "flagged"; evidence: Evidence[] } | { status: "not-checked"; reason: string };

/** A question for a judge model, with the answers that it may give. */
export interface JudgeQuestion {
  prompt: string;
  choices: readonly string[];
}

/** What a detector would like from models for one reply. It is fetched, through a cache, before `detect` runs. */
export interface ModelNeeds {
  /** Texts whose meanings it will compare. */
  embed?: readonly string[];
  ask?: readonly JudgeQuestion[];
}

/** Each function is absent without its model, and returns undefined for what was not fetched or failed. */
export interface ModelAnswers {
  /** Calibrated for the embedder, so that 0.86 parts the same meaning from a different one. */
  similarity?(a: string, b: string): number | undefined;
  choice?(question: JudgeQuestion): string | undefined;
}

/** A JSON Schema for one option, with its default. */
export interface OptionSchema {
  description: string;
  default: unknown;
  [keyword: string]: unknown;
}

/** A reply, alone or with what it needs around it. The user is Jonas, the character is Mira, and the zone is Europe/Berlin. */
export type Example =
  | string
  | {
      reply: string;
      /** The user's message before it. */
      after?: string;
      /** Messages before that, from both sides in turn, each with its time where it matters. */
      earlier?: readonly (string | Partial<Message>)[];
      /** Default: Tuesday, 2026-06-16T15:00. */
      time?: string;
      options?: DetectorOptions;
      setting?: Partial<Omit<Transcript, "messages">>;
    };

/** One way to find a fault, with examples that run as tests. */
export interface Rule {
  id: string;
  kind: string;
  /** Replies that this rule must flag. */
  flags: readonly Example[];
  /** Near misses, which the whole detector must pass. */
  spares: readonly Example[];
}

export type Assessor = "embedder" | "judge";

export interface Detector<Options = DetectorOptions> {
  id: string;
  version: number;
  description: string;
  languages: readonly string[];
  /** Each kind of finding, with a few words on it. */
  kinds: Readonly<Record<string, string>>;
  /** By language. */
  rules?: Readonly<Record<string, readonly Rule[]>>;
  options?: { readonly [Name in keyof Options]: OptionSchema };
  /** Options that permit a behaviour on purpose. A fixture missed only because of them is no miss. */
  excusingOptions?: readonly string[];
  /** Options that forbid a behaviour on purpose. A fixture flagged only because of them is no false alarm. */
  demandingOptions?: readonly string[];
  /** Earlier replies that it compares with. A turn enters the trend only once that many exist. */
  lookBack?: number;
  /** It flags a running share, so a conversation is mostly flagged throughout or not at all. */
  flagsHabit?: boolean;
  /** It judges by the time of a message, so it is withheld when the prompt showed another. */
  readsClock?: boolean;
  /** A purely arithmetic rule, validated by exact fixtures that must all pass. */
  exact?: boolean;
  /** It judges `reply.removed`, so the controls, which change a reply's wrapping on purpose, pass it by. */
  readsScaffold?: boolean;
  /** Fixture notes that validation also counts on their own, for forms known to be hard. */
  reportedApart?: readonly string[];
  /** Counts the bundled pool of ordinary replies among its good held-out cases, and checks it on the long-form ones. */
  borrowsOrdinaryReplies?: boolean;
  /** The optional models that it can use. */
  uses?: Assessor | readonly Assessor[];
  /** The kinds that it finds only with one of them. */
  assistedKinds?: readonly string[];
  needs?(context: ReplyContext, options: Options): ModelNeeds;
  /** Pure: the same arguments always give the same observation. */
  detect(context: ReplyContext, options: Options, answers?: ModelAnswers): Observation;
  /** The reply's text with one plain fault added, for the planted-fault control; undefined where none fits. */
  plant?(context: ReplyContext, random: Random, options: Options): string | undefined;
}

/** Flagged with the evidence, or clean when there is none. */
export function observed(evidence: Evidence[]): Observation {
  return evidence.length > 0 ? { status: "flagged", evidence } : { status: "clean" };
}

export function notChecked(reason: string): Observation {
  return { status: "not-checked", reason };
}

export function ignoreKindsOption(kinds: Detector["kinds"]): OptionSchema {
  return {
    description: "Kinds of finding to leave out.",
    type: "array",
    items: { enum: Object.keys(kinds) },
    default: [],
  };
}

export function defaultOptions(detector: Detector): DetectorOptions {
  return Object.fromEntries(Object.entries(detector.options ?? {}).map(([name, schema]) => [name, schema.default]));
}
