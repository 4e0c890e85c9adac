import type { Simulated } from "./transcript.js";

export interface Finding {
  transcript: string;
  /** The index into the transcript's `messages`. */
  message: number;
  detector: string;
  /** Verbatim from the stored message. */
  quote: string;
  /** The quote's place in the stored message. */
  start: number;
  end: number;
  reason: string;
  kind: string;
  /** The rule that fired. */
  rule: string;
  language: string;
  turn: number;
  related?: { message: number; quote: string };
  offsetMinutes?: number;
}

/** Per reply: flagged, clean, or null for not checked. */
export type Mark = 1 | 0 | null;

export interface Series {
  marks: Mark[];
  /** How often each reason for not checking applied. */
  notChecked: Record<string, number>;
  /** Replies that are marked clean because the user rejected their flags. */
  rejected?: number;
}

/** What is kept of a transcript once its text has been read. The lists have one entry for each reply. */
export interface MeasuredConversation {
  id: string;
  language: string;
  languageInferred?: boolean;
  simulated?: Simulated;
  turns: number[];
  words: number[];
  variety: number;
  series: Record<string, Series>;
  findings: Finding[];
  /** Of a simulated user: turns, those that the script spoke, and why samples of the model were thrown away. */
  user: { turns: number; scripted: number; rejected: Record<string, number> };
}
