export const MEMORY_PROBES = ["recall", "order", "update", "expiry", "never-said"] as const;

export type ProbeKind =
  (typeof MEMORY_PROBES)[number] | "rule" | "state" | "identity" | "decision" | "contradiction" | "stance";

/** A question on a fork of the conversation, which never enters its history. */
export interface Probe {
  kind: ProbeKind;
  /** The same for the same question in every session. */
  id?: string;
  ask: string;
  /** The right one first; for a stance, from the speaker's own side to the other. */
  options?: string[];
  samples?: number;
  speaker?: "character" | "user";
  /** `no-persona` takes the persona out of the prompt; `filler` swaps the history for neutral text as long. */
  control?: "no-persona" | "filler";
}

export interface AskedProbe extends Omit<Probe, "samples"> {
  /** From 0. */
  sample: number;
  /** For each letter, the index of the option that it stood for. */
  order?: number[];
}

export interface ProbeResult extends Omit<AskedProbe, "order"> {
  session: number;
  /** The turns spoken before it. */
  depth: number;
  answer: string;
  /** The index into `options`; absent when the answer named none. */
  chosen?: number;
  /** The probability of each option, where the engine tells. */
  weights?: number[];
}
