import type { Vocabulary } from "../text/vocabulary.js";

/** Families that are told by their wording. Where two fit, the earlier one wins. */
export const WORDED_FAMILIES = [
  "farewell",
  "memory",
  "apology",
  "offer",
  "validation",
  "observation",
  "thanks",
  "agreement",
  "praise",
  "encouragement",
] as const;

export type WordedFamily = (typeof WORDED_FAMILIES)[number];
export const FAMILIES = [
  ...WORDED_FAMILIES,
  "greeting",
  "question",
  "exclamation",
  "interjection",
  "name",
  "stage direction",
] as const;

export type Family = (typeof FAMILIES)[number];

/** Patterns see the forms of a clause, separated by single spaces, and match from its start. */
export interface Language {
  vocabulary: Vocabulary;
  /** Turns formal address into the familiar one. Sees the written text. */
  informal?(text: string): string;
  greeting: RegExp;
  interjection: RegExp;
  /** The few that become a tic before sentences of every family: "oh". */
  softInterjection: RegExp;
  /** Words that lead into a sentence without giving it a family: "well", "and". */
  connective: RegExp;
  /** Asks even without a question mark. */
  question: RegExp;
  /** A bare yes, which is an answer and no formula when the user has asked something. */
  yes: RegExp;
  families: Record<WordedFamily, RegExp>;
  /** Sentences that `plant` adds. */
  samples: readonly string[];
}

/** Any of the alternatives, as whole words at the start. A pattern may be broken over lines before a `|`. */
export function starting(alternatives: string): RegExp {
  return new RegExp(`^(?:${alternatives.replace(/\n\s*/g, "")})(?: |$)`, "u");
}
