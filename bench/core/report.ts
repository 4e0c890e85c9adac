import type { GateReport } from "./gates.js";
import type { Finding } from "./measured.js";
import type { RunManifest } from "./run.js";
import type { Simulated } from "./transcript.js";
import type { Controls, Validation } from "./validation.js";

export const BLOCK_TURNS = 10;

export interface Rate {
  checked: number;
  /** Replies, however many findings each has. */
  flagged: number;
  rate: number | null;
  /** 95%, clustered by conversation. Null with fewer than two conversations. */
  interval: [number, number] | null;
}

export interface Block {
  from: number;
  to: number;
}

export interface ValidatedResult extends Rate {
  id: string;
  language: string;
  status: "validated";
  /** The kinds of finding that the rate covers, and those that failed the gate or lack their model. */
  kinds: string[];
  withheldKinds: string[];
  /** Replies that it could not judge, by reason. */
  notChecked: Record<string, number>;
  /** Replies that count as clean because the user rejected their flags in `label`. */
  rejected: number;
  /** The upper 95% bound of the detector's false alarm rate on its good fixtures. */
  falseAlarmBound: number;
  /** Something is flagged, but no more than false alarms alone could give. */
  withinFalseAlarms: boolean;
  /** Unbroken runs of flagged replies. */
  episodes: number;
  blocks: (Block & Rate & { episodes: number })[];
}

export interface WithheldResult {
  id: string;
  language: string;
  status: "withheld";
  reason: string;
}

export type DetectorResult = ValidatedResult | WithheldResult;

export interface Trend {
  detector: string;
  /** Those in which the detector is validated. */
  languages: string[];
  verdict: "more-frequent-later" | "no-trend-detected" | "too-few-conversations";
  conversations: number;
  /** Conversations whose slope is not zero. */
  differing: number;
  /** The mean change in the rate over ten turns. */
  slope: number | null;
  interval: [number, number] | null;
  /** One-sided, and corrected for testing all detectors. */
  p: number | null;
  /** Replies left out at the start, until the detector's window is full. */
  skippedReplies: number;
}

export interface LengthTrend {
  verdict: "longer-later" | "shorter-later" | "no-trend-detected" | "too-few-conversations";
  conversations: number;
  /** The mean change in words over ten turns. */
  slope: number | null;
  interval: [number, number] | null;
  /** From a conversation's first turn to its last, as a share of its mean length. */
  change: number | null;
  /** Two-sided. */
  p: number | null;
}

export interface LengthSummary {
  language: string;
  replies: number;
  words: number;
  /** The share of different words in any 50. */
  variety: number;
  blocks: (Block & { replies: number; words: number })[];
}

export interface ConversationSummary extends Partial<Simulated> {
  id: string;
  language: string;
  languageInferred?: boolean;
  turns: number;
  replies: number;
}

export interface UserSummary {
  language: string;
  turns: number;
  scripted: number;
  /** Samples of the user model that were thrown away, by cause. */
  rejected: Record<string, number>;
}

/** How far an unfinished run got. */
export interface Early {
  turns: number;
  plannedTurns: number;
  /** Conversations that reached their end. */
  finished: number;
  plannedConversations: number;
  /** The deepest turn of the others. */
  depth: number;
}

/** The part of a report that comes from the detectors. */
export interface SurveyReport {
  formatVersion: number;
  kind: "report";
  benchVersion: string;
  /** Set when exactly one stored run was measured. */
  run?: RunManifest & { folder: string };
  /** Why these numbers cannot carry a decision, if they cannot. */
  inconclusive: string[];
  gates: GateReport;
  conversations: ConversationSummary[];
  detectors: DetectorResult[];
  trends: Trend[];
  length: LengthSummary[];
  lengthTrend: LengthTrend;
  syntheticUser: UserSummary[];
  validation: Validation[];
  controls: Controls;
  findings: Finding[];
  /** With `--unvalidated`: raw findings of withheld detectors and kinds. */
  unvalidatedFindings?: Finding[];
  warnings: string[];
  /** The pages and tables that were written. */
  files?: string[];
}
