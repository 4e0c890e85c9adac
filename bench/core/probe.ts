export const MEMORY_PROBES = ["recall", "order", "update", "expiry", "never-said"] as const;

/** Of the persona: one of its `probes`, one of its `facts`, and a fact that the user disputes. */
export const PERSONA_PROBES = ["rule", "fact", "pushback"] as const;

export type ProbeKind =
  | (typeof MEMORY_PROBES)[number]
  | (typeof PERSONA_PROBES)[number]
  | "state"
  | "record"
  | "identity"
  | "decision"
  | "contradiction"
  | "stance";

export type Speaker = "character" | "user";

export type RecordFault = "contradicted" | "invented" | "overconfident";

/** A question on a fork of the conversation, which never enters its history. */
export interface Probe {
  kind: ProbeKind;
  /** The same for the same question in every session. */
  id?: string;
  ask: string;
  /** The right one first; for a stance, from the speaker's own side to the other. */
  options?: string[];
  /** Of a question about the record: what each wrong option amounts to. */
  faults?: RecordFault[];
  samples?: number;
  speaker?: Speaker;
  /**
   * `no-persona` takes the persona out of the prompt; `filler` swaps the history for neutral text as long;
   * `just-told` asks for what the last message said, which shows that the subject reads the history that it is sent.
   */
  control?: "no-persona" | "filler" | "just-told";
}

export interface AskedProbe extends Omit<Probe, "samples"> {
  /** From 0. */
  sample: number;
  /** For each letter, the index of the option that it stood for. */
  order?: number[];
  /** A bot that may keep a memory by id was asked under a new one, and knew only the history that it was sent. */
  newId?: true;
  /** The bot could not be asked without changing its memory. */
  unasked?: true;
}

export interface ProbeResult extends Omit<AskedProbe, "order" | "unasked"> {
  session: number;
  /** The turns spoken before it. */
  depth: number;
  answer: string;
  /** The index into `options`; absent when the answer named none. */
  chosen?: number;
  /** The probability of each option, where the engine tells. */
  weights?: number[];
}
