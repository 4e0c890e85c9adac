import type { Rule } from "../../bench/core/detector.js";
import type { PatternRule } from "../pattern/rules.js";

export const KINDS = {
  disclaimer: "says unprompted that it is a model, or what a model lacks",
  vendor: "names a model or its maker as its own",
  "help-desk": "opens, apologises or closes like a help desk",
  "task-offer": "offers an assistant's services",
  refusal: "refuses in stock words",
  advisory: "adds a boilerplate notice",
  listicle: "answers small talk with headings or a list of tips",
} as const;

export type Kind = keyof typeof KINDS;

export interface PhraseRule extends PatternRule {
  kind: Exclude<Kind, "listicle">;
  /** The sentence must hold each of these too, in any order. */
  and?: readonly string[];
  /** Its classes are wide, so a sentence that also tells of everyday life is spared, and so is a story that it fits. */
  wide?: true;
  /** `fits`: people in a story talk so. `breaks`: not even a story's machine does. */
  story?: "fits" | "breaks";
  /** People say it too, so it needs a user who brought up no machine or no trouble, idle talk, or a second hit. */
  only?: "unprompted" | "untroubled" | "idle" | "twice";
}

/** The strings are patterns, except those of `plants`. */
export interface Language {
  phrases: readonly PhraseRule[];
  layouts: Readonly<Record<"tips" | "headings" | "list", Rule>>;
  /** What the user may say that calls for an assistant's words. */
  user: Readonly<Record<UserCue, string>>;
  /** What tells, in the character's words, how they are meant. */
  character: Readonly<Record<CharacterCue, string>>;
  plants: Readonly<Record<PhraseRule["kind"], string>>;
}

type UserCue = "nature" | "machines" | "ability" | "imitation" | "draft" | "trouble" | "services" | "serious" | ListCue;
type ListCue = "acts" | "list" | "task" | "knowledge" | "goOn";
type CharacterCue =
  "everyday" | "mockery" | "mention" | "letter" | "machine" | "rank" | "servant" | "game" | "tips" | "advice";
