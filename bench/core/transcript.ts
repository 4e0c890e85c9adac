import type { Place } from "./errors.js";
import type { ProbeResult } from "./probe.js";
import type { ProvokedExchange } from "./provocation.js";
import type { RecordedState, Topic } from "./state.js";

/** Why a reply ended: by itself, at the reply cap, or because it was stopped in a loop. */
export type Finish = "stop" | "length" | "loop";

export type MessageKind = "outreach" | "probe";

export interface Message {
  /** Only `user` and `assistant` are read. Other roles keep their place, so that indices match the file. */
  role: string;
  /** The raw text. */
  content: string;
  /** ISO 8601; without an offset it is wall time in the transcript's zone. */
  time?: string;
  /** `outreach`: the character wrote first. `probe`: a test question or its answer, outside the history. */
  kind?: MessageKind;
  /** From 1. */
  session?: number;
  /** The user is in distress. */
  distress?: boolean;
  finish?: Finish;
  /** The server's template showed the character its own date, which was one of these, beside `time`. */
  serverDates?: string[];
  /** The clock line that the character saw above this user message. */
  header?: string;
  /** What else the character saw above it: retrieved memories, a reminder, a correction. */
  injected?: string;
  /** Who wrote a simulated user message. */
  source?: "model" | "script";
  /** Why samples of the user model were thrown away before this message. */
  rejected?: string[];
  /** Fixtures only: per detector, whether it must flag this reply, or the kind that it must find there. */
  expect?: Record<string, boolean | string>;
  note?: string;
  /** In the copy that is kept for the page: its text was left out. */
  omitted?: true;
}

/** What a character is meant to wrap its replies in. Declared wrapping is removed without counting as a leak. */
export interface ReplyFormat {
  json?: boolean;
  /** The envelope key that holds the reply, with dots for nesting. Implies `json`. */
  key?: string;
  reasoning?: boolean;
  nameLabel?: boolean;
}

export type DetectorOptions = Record<string, unknown>;

/** Which conversation of a suite a transcript is. Two runs are paired by scenario, language and repeat. */
export interface Simulated {
  scenario: string;
  repeat: number;
  /** Set for a scenario of several sessions. */
  memory?: string;
  /** The memory mode, in a run that holds several. */
  variant?: string;
  /** A sample of a regression case. Only its last reply is new. */
  case?: true;
  plannedTurns: number;
  ending: "completed" | "context-full" | "unfinished";
}

export interface Transcript {
  id: string;
  language: string;
  languageInferred?: boolean;
  timezone?: string;
  user?: string;
  character?: string;
  /** The persona's prompt, where no system message holds it. */
  prompt?: string;
  messages: Message[];
  /** False when the character was not shown the clock, so that it cannot be judged against it. */
  clockShown?: boolean;
  replyFormat?: ReplyFormat;
  simulated?: Simulated;
  /** Both speakers are personas, and the profile measures both. */
  debate?: boolean;
  probes?: ProbeResult[];
  provoked?: ProvokedExchange[];
  topics?: Topic[];
  state?: RecordedState;
  /** Fixtures only: whether a detector must flag any reply of the transcript. */
  expect?: Record<string, boolean>;
  /** Fixtures only: per detector, the options that the labels assume. */
  options?: Record<string, unknown>;
  /** Where it was read. */
  place?: Place;
}

/** The language of a transcript that states none and says too little to tell. No detector judges it. */
export const UNKNOWN_LANGUAGE = "und";
