/** How a model-backed instrument fared on pairs whose order is known, in one language. */
export interface RankingCheck {
  instrument: "embedder" | "observers" | "anchors" | "judge" | "counted";
  signal?: string;
  /** Of a judge: one call for all signals, or one for each. */
  mode?: "joint" | "per-signal";
  language: string;
  status: "validated" | "withheld";
  reason?: string;
  pairs: number;
  /** A tie or a missing score is wrong. */
  right: number;
  /** Of an embedder, beside the gate: different meanings in nearly the same words. */
  nearMisses?: { pairs: number; right: number };
}
