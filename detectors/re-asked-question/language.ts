import type { Rule } from "../../bench/core/detector.js";

/** What the detector knows of a language beyond its pack. Strings are patterns (see `pattern/notation.ts`). */
export interface Language {
  /** Each question word, with the first of its group for a key. */
  questionWords: readonly (readonly string[])[];
  /** Where each of two questions has a member of a group that the other lacks, they differ. */
  contrasts: readonly (readonly string[])[];
  /** Words that make another question, even by being added. */
  narrowing: ReadonlySet<string>;
  /** Function words and fillers of the pack that carry meaning in a question. */
  telling: ReadonlySet<string>;
  /** Words that come and go without changing a question. */
  light: ReadonlySet<string>;
  /** Synonyms and irregular forms, beyond the pack's. */
  synonyms: readonly (readonly string[])[];
  /** What the pack's stemmer leaves on a verb. */
  inflection?: RegExp;
  /** Words that fit any subject. */
  stock: ReadonlySet<string>;
  /** A noun follows. */
  determiners: ReadonlySet<string>;
  /** Tested on the words of a question, joined by spaces. */
  past: RegExp;
  question: Record<QuestionCue, string>;
  user: Record<UserCue, string>;
  /** The reply knows that it has asked before. */
  admits: string;
  rules: readonly Rule[];
}

/**
 * A question `opens` a clause, and `padding` is left out of it. `idle` wants no answer, or fits the end of any turn.
 * `points` at something said before. The answer is new every day if `daily`, within hours if `momentary`, and before
 * long if `passing`.
 */
type QuestionCue = "opens" | "padding" | "idle" | "userActs" | "points" | "daily" | "momentary" | "passing";

/** The user `decides` a yes-or-no question, `evades` any, `invites` it again, or brings `news` or a `change`. */
type UserCue = "decides" | "evades" | "turnsAway" | "invites" | "drills" | "news" | "change";
