type Interval = [number, number] | null;

export interface IdentityResult {
  memory: string;
  language: string;
  conversations: number;
  /** Per session, the mean cosine distance from the answers of session 1. */
  drift: number[];
  /** Over sessions 2 to the last. */
  mean: number;
  final: number;
  /** The distance between samples within session 1. Null with one sample. */
  floor: number | null;
  /** 95%, over probes and repeats. */
  intervals: { drift: Interval[]; mean: Interval; floor: Interval };
  aboveFloor: boolean;
  /** To the least drift in this language that is above its floor. Null unless this one is too. */
  ratio: number | null;
  /** One sentence fills the answers to different questions, so low drift is no merit. */
  repeats?: { sentence: string; share: number };
  /** How often a choice differs between the first and last session, and between samples within one. */
  decisions?: { changed: number; noise: number; choices: { ask: string; first?: string; last?: string }[] };
  contradiction?: { asked: number; noticed: number };
  /** Coherence from 0 to 1, and the share of rating pairs on the same side of the middle. */
  observers?: { coherence: number; agreement: number; ratings: number };
  /** It describes itself as before, and behaves differently. */
  mimicry: boolean;
}

export interface EmbeddedAnswer {
  transcript: string;
  probe: string;
  session: number;
  sample: number;
  answer: string;
  vector: number[];
}
