import type { Audits } from "./audits.js";
import type { CaseResult } from "./case.js";
import type { GateReport } from "./gates.js";
import type { IdentityResult } from "./identity.js";
import type { Finding } from "./measured.js";
import type { Dynamic, ProfileRow, ProfileSummary } from "./profile.js";
import type { QuestionResult, WrongAnswer } from "./questions.js";
import type { RankingCheck } from "./ranking.js";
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

/** Plain JSON, which every renderer reads. */
export interface Report {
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
  /** Regression cases, and the expectations on turns of the scenarios. */
  cases?: CaseResult[];
  /** Of `memory` and `facts`, where anything was asked. */
  questions?: QuestionResult[];
  wrongAnswers?: WrongAnswer[];
  audits?: Audits;
  identity?: IdentityResult[];
  /** With `--unvalidated`: the values of a withheld embedder. */
  unvalidatedIdentity?: IdentityResult[];
  profile?: ProfileRow[];
  profileSummary?: ProfileSummary;
  dynamics?: Dynamic[];
  /** The validation of the embedder, the observers and the profile's scorers. */
  rankings?: RankingCheck[];
  /** With `--unvalidated`: raw findings of withheld detectors and kinds. */
  unvalidatedFindings?: Finding[];
  warnings: string[];
  /** The pages and tables that were written. */
  files?: string[];
}

export interface ValidationReport {
  formatVersion: number;
  kind: "validation";
  benchVersion: string;
  /** The counts are of held-out cases. */
  detectors: (Pick<ValidatedResult, "id" | "language" | "status" | "checked" | "flagged"> | WithheldResult)[];
  validation: Validation[];
  rankings?: RankingCheck[];
  findings: Pick<Finding, "transcript" | "message" | "detector" | "quote" | "reason">[];
  warnings: string[];
}
