import type { Speed } from "./speed.js";

export interface HistoryEntry {
  path: string;
  startedAt: string;
  suite: string;
  model: string;
  conversations: number;
  /** Per detector and rule, pooled over languages. Null if it is withheld in any, or checked nothing. */
  rates: Record<string, number | null>;
  /** Of each rate: 95%, clustered by conversation. Null where the rate is, or with fewer than two conversations. */
  intervals: Record<string, [number, number] | null>;
  words: number;
  wordsInterval: [number, number] | null;
  variety: number;
  /** Null for a run that was held before times were stored. */
  speed: Speed | null;
  /** Since the run before. */
  changedInputs: string[];
}

export interface History {
  formatVersion: number;
  runs: HistoryEntry[];
  warnings: string[];
  /** The page, if one was written. */
  files?: string[];
}
