/** What must hold of one reply. */
export interface Expectation {
  /** Detectors or persona rules that must not flag it. */
  silent?: string[];
  /** Persona rules of the counted kinds, which hold for this reply alone. */
  rules?: Record<string, unknown>[];
}

export interface CaseMessage {
  role: "user" | "assistant";
  content: string;
  /** ISO 8601; without an offset it is wall time in the case's zone. */
  time?: string;
  distress?: boolean;
}

/** A moment of a chat that went wrong once. `schemas/case.schema.json` describes the keys. */
export interface RegressionCase {
  id: string;
  language: string;
  description?: string;
  timezone?: string;
  user?: string;
  history: CaseMessage[];
  /** The clock at the reply. Default: the time of a last message that is the user's. */
  time?: string;
  /** The reply that was captured. It is for the reader, and never reaches a run. */
  was?: string;
  expect: Expectation;
  samples: number;
  /** How many of the samples may fail. */
  allow: number;
}

export const DEFAULT_SAMPLES = 5;
