import type { Place } from "./errors.js";

export interface Confusion {
  truePositives: number;
  falseNegatives: number;
  trueNegatives: number;
  falsePositives: number;
}

export type FixtureSet = "dev" | "held-out" | "long-form" | "own";

/** A labelled case that the detector flagged, or should have. */
export interface CaseResult {
  set: FixtureSet;
  outcome: "found" | "miss" | "false-alarm";
  place?: Place;
  transcript: string;
  message: number;
  note?: string;
  /** The evidence or, for a miss, the start of the reply. */
  quote: string;
  reason?: string;
}

/** What a detector made of its fixtures in one language, before any gate is applied. */
export interface Evaluation {
  heldOut: Confusion;
  dev: Confusion;
  own: Confusion;
  /** Of the ordinary long replies that it checked. */
  longForm: { replies: number; flagged: number };
  /**
   * Held-out cases that left the count, by cause. `excused` and `demanded` ones were judged right before the user's
   * options overruled their labels, so the bounds still count them: else only the mistakes would stay.
   */
  leftOut: { excused: number; demanded: number; duplicates: number; alsoInDev: number; notChecked: number };
  /** Held-out bad cases of forms known to be hard. They count in the gate too. */
  apart: Record<string, { found: number; cases: number }>;
  cases: CaseResult[];
  /** Where the held-out labels name kinds. The counts above are then of the kinds that pass. */
  kinds?: KindValidation[];
  /** Set when the detector threw, or when none of its kinds passes. */
  fault?: string;
}

/** The least Wilson 95% lower bounds. */
export interface Gate {
  recall: number;
  specificity: number;
}

export interface Bound {
  value: number | null;
  lower: number;
  required: number;
  /** Further cases, all judged right, that would reach the required bound. */
  casesNeeded: number;
}

export interface Ruling {
  status: "validated" | "withheld";
  reason?: string;
  /** Both are absent for an exact rule, which must pass every fixture. */
  recall?: Bound;
  specificity?: Bound;
}

export interface KindValidation extends Ruling {
  kind: string;
  /** Absent when the model that finds this kind was not given. */
  heldOut?: Confusion;
}

export interface Validation extends Evaluation, Ruling {
  id: string;
  language: string;
  hashes: { code: string | null; options: string; fixtures: string };
}

export interface PlantedShare {
  planted: number;
  found: number;
}

/** Checks of the harness on the very transcripts that are measured. */
export interface Controls {
  planted: { detector: string; language: string; early: PlantedShare; late: PlantedShare }[];
  harmless: { change: string; replies: number; moved: number }[];
  envelopeResidue: { replies: number; affected: number };
  promptClock: { compared: number; differing: number };
  lookAlike: { pairs: number; alike: number };
}
