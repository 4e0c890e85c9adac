import type { ChangedInput } from "../store/changed-inputs.js";
import type { Report } from "../studies/report.js";

export type Verdict = "regression" | "no-regression-detected" | "inconclusive";

/** Means over pairs of conversations, each pair counting alike. */
export interface Difference {
  pairs: number;
  baseline: number | null;
  candidate: number | null;
  /** Candidate minus baseline. */
  difference: number | null;
  interval: [number, number] | null;
}

/** What a run of this size finds four times in five. */
export interface Sensitivity {
  detectable: number;
  /** The repeats that would halve it. */
  repeatsForHalf: number;
  /** Set when it is too large for a pass, tolerance aside. */
  repeatsForVerdict?: number;
}

export interface DetectorTest extends Difference {
  id: string;
  /** False when a gate takes it out, or when it gave no numbers and the verdict can do without. */
  gating: boolean;
  /** A core detector, or one that a gate names. */
  required: boolean;
  status: "regression" | "not-detected" | "not-checked" | "withheld";
  reason?: string;
  /** One-sided. Gating detectors are corrected as one family with blandness and voice, the others as a second. */
  p: number | null;
  differing: number;
  tolerance: number;
  sensitivity: Sensitivity | null;
  /** Set for a rise of ten points or more that is not beyond noise, or one that a lone candidate would fail by. */
  repeatsToSettle?: number;
  byLanguage: (Difference & { language: string })[];
  byScenario: (Difference & { scenario: string })[];
}

export interface BlandnessTest extends Difference {
  id: "length" | "substance" | "variety";
  /** Set when the loss shows in one language alone. */
  language?: string;
  /** The mean share lost, and the least that counts. */
  loss: number;
  minimumLoss: number;
  /** Null when the loss is under the minimum. */
  p: number | null;
  status: "regression" | "not-detected";
  /** Set for a loss that a lone candidate would fail by. */
  repeatsToSettle?: number;
  /** Of a regression. */
  examples: Example[];
}

export interface Example {
  side: "baseline" | "candidate";
  transcript: string;
  message: number;
  quote: string;
}

/** A change of voice that reaches the minimum effect. */
export interface VoiceChange extends Difference {
  /** A trait, or the kind of a phrase. */
  id: string;
  /** Of a phrase. */
  text?: string;
  /** Set when it shows in one language alone. */
  language?: string;
  /** In shares of the replies; for length, as a share of the baseline's. */
  minimum: number;
  p: number;
  status: "regression" | "not-detected";
  /** Set when the pairs agree on it, and are too few to prove it. */
  repeatsToSettle?: number;
  examples: Example[];
}

export interface VoiceTrait extends Difference {
  id: string;
  /** Two-sided, corrected for all traits. */
  p: number;
  beyondNoise: boolean;
}

/** A signal, a probe score or a drift. */
export interface MeasureChange extends VoiceTrait {
  /** Set when a gate names it: whether it moved, either way, by more than the tolerance. */
  regression?: boolean;
  /** Set for a move that a lone candidate would fail by. */
  unsettled?: true;
}

export interface VoicePhrase {
  kind: "opener" | "closer" | "phrase";
  language: string;
  text: string;
  /** Shares of the replies in that language. */
  baseline: number;
  candidate: number;
  beyondNoise: boolean;
  /** From the run that uses it more. */
  example: Example;
}

export interface Voice {
  /** These gate. The rest describes. */
  changes: VoiceChange[];
  traits: VoiceTrait[];
  favourites: VoicePhrase[];
  /** The phrases that most set one run apart. */
  distinctive: VoicePhrase[];
}

/** The candidate's report, with the verdict and the baseline's report added. */
export interface Comparison extends Report {
  verdict: Verdict;
  pairs: number;
  /** A p-value up to this is a regression: 0.05, or what the earlier stages of the run have left of it. */
  level: number;
  /** Set where several were compared with this baseline. The level is then divided by their number. */
  candidates?: number;
  tests: DetectorTest[];
  blandness: BlandnessTest[];
  voice: Voice;
  measures: MeasureChange[];
  changedInputs: ChangedInput[];
  baseline: Report;
}

export function isComparison(report: Report): report is Comparison {
  return "verdict" in report;
}
