import { QUESTION_GATES } from "./questions.js";
import type { WrittenRule } from "./rule.js";

export const BLANDNESS = "blandness";
export const VOICE = "voice";

/** Tested between two runs, like a detector. */
export const BUILT_IN_GATES: readonly string[] = [BLANDNESS, VOICE, ...QUESTION_GATES];

/** A gate on a signal of the profile is named like `signal-H`. */
export const SIGNAL_GATE = "signal-";

export interface GateSetting {
  /** The highest share of flagged replies. */
  max?: number;
  /** The rise in that share that is no regression. For `blandness` and `voice`, the least change that is one. */
  tolerance?: number;
}

/** By detector id. No verdict does without a detector that is named here, and `false` takes one out. */
export type Gates = Record<string, GateSetting | false>;

export interface LimitResult {
  id: string;
  max: number;
  /** Pooled over the languages in which the detector is validated. */
  rate: number | null;
  exceeded: boolean;
}

export interface GateChange {
  id: string;
  /** The run that stored `before`. */
  run: "baseline" | "candidate" | "run";
  before: GateSetting | Partial<WrittenRule> | false | null;
  after: GateSetting | Partial<WrittenRule> | false | null;
}

export interface GateReport {
  settings: Gates;
  limits: LimitResult[];
  /** Where the settings differ from those that were stored before the results were known. */
  changes: GateChange[];
}

export const signalGates = (gates: Gates = {}): string[] =>
  Object.keys(gates).filter((id) => id.startsWith(SIGNAL_GATE) && gates[id]);

export const wantsProfile = ({ profile, gates }: { profile?: boolean; gates?: Gates }): boolean =>
  profile === true || signalGates(gates).length > 0;

export function gateSetting(gates: Gates, id: string): GateSetting {
  return gates[id] || {};
}
