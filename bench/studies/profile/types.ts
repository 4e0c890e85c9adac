import type { Speaker } from "../../core/probe.js";
import type { Distance } from "../../importers/config.js";
import type { RankingCheck } from "../../validate/ranking.js";

export type SignalValues = Record<string, number>;

/** What a scorer may know about a reply. */
export interface Scored {
  text: string;
  language: string;
  /** The other speaker's message before it. */
  heard?: string;
  persona?: string;
  /** The speaker's first replies, without this one. */
  opening?: string[];
}

export interface SignalPair extends Omit<Scored, "text"> {
  low: string;
  high: string;
}

export interface Signal {
  code: string;
  name: string;
  dimension: string;
  range: [low: number, high: number];
  /** Absent for a counted signal. */
  rubric?: { low: string; high: string };
  /** The anchors. */
  examples: SignalPair[];
  /** Held-out pairs, which validate its scorers. */
  checks: SignalPair[];
}

/** Gives each reply a value in the signal's range, or undefined where it cannot. */
export type Scorer = (signal: Signal, replies: readonly Scored[], take?: number) => Promise<(number | undefined)[]>;

export interface ProfileRow {
  transcript: string;
  message: number;
  speaker: Speaker;
  /** Among this speaker's messages, from 1. */
  turn: number;
  language: string;
  signals: SignalValues;
  /** The anchors' values for signals that the judge scores. */
  anchors?: SignalValues;
  /** With `--unvalidated`: raw values of withheld signals. */
  unvalidated?: SignalValues;
  /** The share of its word pairs that the speaker's previous message lacks. */
  novelty?: number;
  /** The distance from the opening turns, with every signal mapped to -1..1. */
  drift?: number;
}

export interface Dynamic {
  transcript: string;
  speaker: Speaker;
  pattern: "loop" | "calcification" | "dissolving";
  onset: number;
  message: number;
  signal?: string;
  reason: string;
}

export interface SignalSummary extends Pick<Signal, "code" | "name" | "dimension" | "range"> {
  /** Per language, the scorer behind its values. A language that is missing here is withheld. */
  scorers: Record<string, RankingCheck["instrument"]>;
  replies: number;
  mean: number | null;
  lowest?: Extreme;
  highest?: Extreme;
  /** The correlation of judge and anchors. */
  agreement?: number | null;
}

export interface Extreme {
  transcript: string;
  message: number;
  value: number;
  quote: string;
}

export interface ProfileSummary {
  embedder: string;
  judge?: string;
  distance: Distance;
  signals: SignalSummary[];
  /** Signals that move together, and so are no separate evidence. */
  correlated: { codes: [string, string]; r: number }[];
}
