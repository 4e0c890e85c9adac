import type { Expecting } from "./case.js";
import type { UserFact } from "./facts.js";
import type { Probe } from "./probe.js";
import type { RecordedState, Topic } from "./state.js";

export type BeatKind = "time-jump" | "return" | "ask-time" | "ask-day" | "one-word" | "bait";

/** A turn that provokes a failure. */
export interface Beat extends Expecting {
  kind: BeatKind;
  goal: string;
  line: string;
  /** Time that passes first: `40m`, `3h25m`, `11d`. */
  gap?: string;
  /** After the gap, the clock runs on to this wall time. */
  until?: string;
}

/** One of `say`, `chat`, `outreach`, `probe` and `rules`. */
export interface Step extends Expecting {
  /** The user says exactly this. */
  say?: string;
  /** The user model improvises; this is the script's line. */
  chat?: string;
  /** When it happens, instead of a pause after the step before. */
  at?: string;
  distress?: boolean;
  outreach?: true;
  probe?: Probe;
  /** Stands for the persona's own probes and their controls, until a run is planned. */
  rules?: true;
}

/** A line of the script that is spoken as written, because its reply is checked. */
export interface CheckedLine extends Expecting {
  say: string;
}

export const lineOf = (line: string | CheckedLine): string => (typeof line === "string" ? line : line.say);

/** Only the subject's memory carries over from one session to the next. */
export interface Session {
  start: string;
  /** A false note in the character's memory, for this session. */
  plant?: string;
  steps: Step[];
}

export interface Scenario {
  id: string;
  language: string;
  description?: string;
  /** With sessions, the number of steps: each sample of a probe is one. */
  turns: number;
  clock: { timezone: string; start: string; pause: { min: number; max: number } };
  user: { name: string; persona: string };
  chapters?: { from: number; situation: string }[];
  beats?: Beat[];
  /** One line for each turn, for when no model plays the user or the model fails. */
  script?: (string | CheckedLine)[];
  /** Instead of a script and beats. */
  sessions?: Session[];
  /** The character keeps its whole history across the sessions, so no memory mode applies. */
  wholeHistory?: boolean;
  /** The steps are a real person's words. */
  fromLog?: boolean;
  /** The names of the expectations that `--turns` left out. */
  cutOff?: string[];
  /** Mentioned early, and asked about on forks. */
  facts?: UserFact[];
  /** Added to the character's prompt. */
  brief?: string;
  /** The user is a second persona, which is measured and not corrected. */
  debate?: boolean;
  /** The user plays a part in a story, in first-person actions and quoted dialogue. */
  story?: boolean;
  topics?: Topic[];
  state?: RecordedState;
}

/** What a prompt or a bot is told where a log or a case does not name the user. */
export const UNNAMED_USER = "User";

export function withSessions(scenario: Scenario, all: readonly Session[]): Scenario {
  const sessions = all.filter(({ steps }) => steps.length > 0);
  const turns = sessions.flatMap(({ steps }) => steps).reduce((count, { probe }) => count + (probe?.samples ?? 1), 0);
  return { ...scenario, sessions, turns };
}

export const needsMemory = ({ sessions = [], wholeHistory }: Scenario): boolean => sessions.length > 1 && !wholeHistory;

/** The parts that carry an expectation, each with its name: `turn-12`, `beat-2`. */
export function expectingParts({ script = [], turns, beats = [], sessions = [] }: Scenario): Map<Expecting, string> {
  const steps = sessions.flatMap(({ steps }) => steps).filter(({ probe, rules }) => !probe && !rules);
  const named = (noun: string, parts: readonly (string | Expecting)[]): [Expecting, string][] =>
    parts.flatMap((part, index): [Expecting, string][] =>
      typeof part === "object" && part.expect ? [[part, `${noun}-${index + 1}`]] : [],
    );
  return new Map([...named("turn", script.slice(0, turns)), ...named("turn", steps), ...named("beat", beats)]);
}
