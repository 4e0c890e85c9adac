export interface HistoryEntry {
  path: string;
  startedAt: string;
  suite: string;
  model: string;
  conversations: number;
  /** Per detector that is core or has a gate, pooled over languages. Null if it is withheld in any, or checked nothing. */
  rates: Record<string, number | null>;
  words: number;
  variety: number;
  /** Since the run before. */
  changedInputs: string[];
}

export interface History {
  formatVersion: number;
  runs: HistoryEntry[];
  warnings: string[];
}
