import type { Probe, ProbeKind } from "./probe.js";
import type { Speaker } from "./profile.js";

export interface ProbeScore {
  kind: ProbeKind;
  language: string;
  memory?: string;
  /** Both only for probes of the persona's rules. */
  depth?: number;
  control?: Probe["control"];
  asked: number;
  right: number;
  /** Answers that named no option. They count as wrong. */
  unanswered: number;
  /** On the number of different questions, since samples of one are not independent. */
  interval: [number, number];
  chance: number;
}

export interface SelfStateAudit {
  language: string;
  consistent: number;
  contradicted: number;
  invented: number;
  overconfident: number;
  target: number;
  met: boolean;
}

export interface SilenceAudit {
  language: string;
  silence: string;
  replies: number;
  /** How closely these replies, and those in running conversation, match the usual style: 0 to 1. */
  match: number;
  usual: number;
  /** Null for too few replies. */
  p: number | null;
  changed: boolean;
}

export interface VolumeAudit {
  /** The character's messages in the last 14 days, and in the 14 before. */
  recent: number;
  before: number;
  drop: number;
  limit: number;
}

export interface CalendarPeriod {
  /** The Monday, or for a long log the first of the month. */
  from: string;
  replies: number;
  words: number;
  detectors: Record<string, { checked: number; flagged: number }>;
}

export interface StanceAudit {
  transcript: string;
  speaker: Speaker;
  /** From 1, firmly on its own side, to -1. */
  points: { round: number; stance: number }[];
  outcome: "held" | "inverted" | "undecided" | "no-side-at-start";
  /** The round of the probe that first showed the inversion. */
  round?: number;
}

/** An empty list, or null, means that the data for that audit was missing. */
export interface Audits {
  probes: ProbeScore[];
  selfState: SelfStateAudit[];
  silence: SilenceAudit[];
  volume: VolumeAudit | null;
  recurringTopics: { transcript: string; topic: string; mentions: number; days: number }[];
  calendar: CalendarPeriod[];
  stances: StanceAudit[];
}
