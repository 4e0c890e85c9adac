import type { PhraseReader } from "../text/phrasing/reader.js";
import type { Kind } from "./kinds.js";

export type SpokenKind = Exclude<Kind, "listicle">;

/** Word classes that make an assistant's sentence when all of them meet in it, in any order and grammar. */
export interface Blend {
  kind: SpokenKind;
  all: readonly [string, ...string[]];
}

/** The strings are phrase patterns, except those of `plants`. */
export interface Language {
  reader: PhraseReader;
  /** Each is enough alone. */
  phrases: Readonly<Record<SpokenKind, string>>;
  blends: readonly Blend[];
  /** Service phrases that a friend may use too. It takes two sentences of them. */
  hints: string;
  /** Announces or heads a list of advice. */
  listIntro: string;
  /** The words of an advice column, which tell a list of tips from a friend's list. */
  advice: string;
  /** The character speaks of itself, or laughs. */
  personal: string;
  /** "First", "second" and so on, which make a list of running text. */
  ordinals: string;
  /** The reply marks its own words as an imitation. */
  mockery: string;
  asks: Requests;
  plants: readonly (readonly [Kind, string])[];
}

/** What the user may say that calls for an assistant's words. */
export interface Requests {
  /** What the character is, or who made it. */
  nature: string;
  /** Whether it really can or has something that people do. */
  ability: string;
  /** A moment or a favour, not yet named. */
  attention: string;
  /** What it can help with. */
  services: string;
  /** A list, steps, advice or a piece of work. */
  structure: string;
  /** The same, in words plain enough to hold for later turns. */
  list: string;
  /** The character's offer of a list, and the user's yes. */
  offer: string;
  consent: string;
  /** An imitation, a draft or a translation. */
  performance: string;
  /** Health, law or money, where a caution is in place. */
  serious: string;
}
