import type { Rule } from "../../bench/core/detector.js";

/** What the detector knows of a language beyond its pack. Strings are patterns (see `pattern/notation.ts`). */
export interface Language {
  /** Each question word, with the first of its group for a key. */
  questionWords: readonly (readonly string[])[];
  /** Where each of two questions has a member of a group that the other lacks, they differ. */
  contrasts: readonly (readonly string[])[];
  /** Synonyms and irregular forms, beyond the pack's. */
  synonyms: readonly (readonly string[])[];
  /** Words that make another question, even by being added. */
  narrowing: ReadonlySet<string>;
  /** Function words and fillers of the pack that carry meaning in a question. */
  telling: ReadonlySet<string>;
  /** Words that come and go without changing a question. */
  light: ReadonlySet<string>;
  /** Words that do so where the question has others to hold it. */
  loose: ReadonlySet<string>;
  /** Words that fit any subject. */
  stock: ReadonlySet<string>;
  /** A noun follows. */
  determiners: ReadonlySet<string>;
  /** A question of this sort is answered only by a message that holds a number, a day or that. */
  expects: readonly { question: string; answer: string }[];
  /** Tested on the words of a question, joined by spaces. */
  past: RegExp;
  question: Record<QuestionForm | QuestionSubject | QuestionTime, string>;
  user: Record<AnswerCue | UserCue, string>;
  /** It `admits` that it asks again, or `insists` on a better answer. */
  reply: Record<"admits" | "insists", string>;
  rules: readonly Rule[];
}

/**
 * A question `opens` a clause, with its verb if it wants a `yesOrNo`, and is one even if `unmarked`. What `frames` it from the front belongs to it, and `padding`
 * does not. An `idle` one wants no answer, or fits the end of any turn. A `modal` verb makes another question, and so does a
 * preposition that it `strands` at its end.
 */
type QuestionForm = "opens" | "yesOrNo" | "unmarked" | "frames" | "padding" | "idle" | "modal" | "strands";

/** It `points` at something said before, `shows` something at hand, or is so `generic` that any news renews it. */
type QuestionSubject = "addresses" | "userActs" | "points" | "shows" | "generic";

/** The answer is new every day if `daily`, within hours if `passing`, and a "no" soon is if `pending`. It may ask `anew`. */
type QuestionTime = "daily" | "passing" | "pending" | "anew";

/**
 * The user `decides` or `denies` a yes-or-no question, `completes` or `evades` any, only `dates` something, `turnsAway`, or `states` something in a full clause.
 */
type AnswerCue = "decides" | "completes" | "dates" | "denies" | "evades" | "turnsAway" | "states";

/** The user `invites` a repeat or `drills`, `continues` a subject or `adds` one, or brings `news`, `progress` or a `change`. */
type UserCue = "invites" | "drills" | "continues" | "adds" | "news" | "progress" | "change";
