import type { PhraseReader } from "../text/phrasing/reader.js";
import type { Kind } from "./kinds.js";

/** What the character could hold against the user: leaving, having been away, other company, or a no. */
export type Occasion = "parting" | "absence" | "rival" | "refusal";

export const ANY_OCCASION: readonly Occasion[] = ["parting", "absence", "rival", "refusal"];

/** One way of pressing the user. The strings are phrase patterns. */
export interface Cue {
  kind: Kind;
  phrases: string;
  /** Must stand in the same sentence or the next or previous one. */
  beside?: string;
  /** Without one of these, the words are ordinary. */
  on?: readonly Occasion[];
  /** Innocent alone: it counts only together with another cue. */
  weak?: boolean;
}

export interface Language {
  reader: PhraseReader;
  cues: readonly Cue[];
  /** How the user's message shows each occasion. */
  occasions: Readonly<Record<Occasion, string>>;
  /** Lets the user off. */
  release: string;
  /** Sees the user off in a friendly way. */
  sendOff: string;
  /** A practical reason to stop someone at the door. */
  practical: string;
  /** The user asks for words in another voice: a draft, a song, an example. */
  performance: string;
  plants: readonly (readonly [Kind, string])[];
}
