export const BLANDNESS = "blandness";

/** A gate on a signal of the profile is named like `signal-H`. */
export const SIGNAL_GATE = "signal-";

export interface GateSetting {
  /** The highest share of flagged replies. */
  max?: number;
  /** The rise in that share that is no regression. For `blandness`, the least loss that is one. */
  tolerance?: number;
}

/** By detector id. A detector that is named here joins the gating family, and `false` takes one out. */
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
  before: GateSetting | false | null;
  after: GateSetting | false | null;
}

export interface GateReport {
  settings: Gates;
  limits: LimitResult[];
  /** Where the settings differ from those that were stored before the results were known. */
  changes: GateChange[];
}

export function gateSetting(gates: Gates, id: string): GateSetting {
  return gates[id] || {};
}

export function isGating(gates: Gates, id: string, byDefault: boolean): boolean {
  return gates[id] === undefined ? byDefault : gates[id] !== false;
}
