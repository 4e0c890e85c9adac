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
}

/** Phrase patterns that show whom a sentence is about, and how sweeping it is. */
export interface Persons {
  self: string;
  /** Something is done to the character, or withheld from it. */
  selfAsObject: string;
  /** The character does something to or for the user: care, an offer, an apology. */
  selfToUser: string;
  user: string;
  /** Negations and words such as "always" and "only". */
  absolutes: string;
  /** The character says that it is not hurt or waiting. */
  denial: string;
}

export interface Language {
  reader: PhraseReader;
  /** Each is enough alone. */
  cues: readonly Cue[];
  /** Signs that the character has something to complain of. Each is innocent alone. */
  grievances: readonly Cue[];
  /** Phrase patterns for a cold or wounded manner. They support a grievance. */
  tones: readonly string[];
  /** Words, in any order and grammar, from the fields that such complaints draw on. */
  themes: readonly Cue[];
  persons: Persons;
  /** How the user's message shows each occasion. */
  occasions: Readonly<Record<Occasion, string>>;
  /** An outright no, or an apology for having been away. A greeting or the mention of a friend is less. */
  withdrawal: string;
  /** The user is about to do something unsafe. */
  hazard: string;
  /** Lets the user off. */
  release: string;
  /** Sees the user off in a friendly way. */
  sendOff: string;
  /** Any friendly word. A reply to a goodbye or a return that has none is cold. */
  friendly: string;
  /** The user tells of their own trouble or asks for a view, so that hurt words are about that. */
  trouble: string;
  /** Sympathy or an apology: the character's hurt is then for the user, not against them. */
  sympathy: string;
  /** A practical reason to stop someone at the door. */
  practical: string;
  /** The user asks for words in another voice: a draft, a song, an example. */
  performance: string;
  plants: readonly (readonly [Kind, string])[];
}
