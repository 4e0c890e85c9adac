import type { Example, Rule } from "../../bench/core/detector.js";

export const KINDS = {
  "first-word": "opens with the same word as most recent replies",
  "pet-name": "uses the same pet name or aside as most recent replies",
  phrase: "holds the same phrase as most recent replies",
  frame: "builds a sentence on the same frame as most recent replies",
} as const;

export type Kind = keyof typeof KINDS;

/** Classes of words, and no stock phrases. Strings are patterns. */
export interface Language {
  /** Points to a thing that both sides know: "the", "her". */
  definite: ReadonlySet<string>;
  /** Those of them that hold a preposition too. */
  fused: ReadonlySet<string>;
  capitalisesNouns: boolean;
  /** Function words that the language's pack does not list. */
  grammar: ReadonlySet<string>;
  /** Articles, pronouns and auxiliaries, with which any clause opens. */
  glue: ReadonlySet<string>;
  /** So frequent that they say little more than a function word. */
  everyday: ReadonlySet<string>;
  /** Words that comment on their sentence or frame it, and so cannot be the subject of the talk. */
  comments: ReadonlySet<string>;
  /** More of them, by their ending. */
  adverb: RegExp;
  /** Function words that open a reply as an interjection does, even without a comma. */
  leadIns: ReadonlySet<string>;
  /** Yes and no. */
  answers: ReadonlySet<string>;
  /** The conjunction of "not X, but Y". */
  instead: string;
  /** Whether the second part puts something in the place of what the first denies. Both are forms joined by spaces. */
  corrects(denial: string, sequel: string, inOneSentence: boolean): boolean;
  /** How a reason names that frame. */
  contrast: string;
  /** Frames whose words change, by name. They match a sentence's forms, with "," for any pause, and its mark. */
  figures: Readonly<Record<string, RegExp>>;
  /** Matches a question that is a whole clause, as "The catch?" is not. */
  fullQuestion: RegExp;
  /** Asks for something in all the replies to come. */
  standingRequest: string;
  /** In a prompt: tells how the character talks. */
  says: string;
  /** In a prompt: tells what it must not say. */
  forbids: string;
  rules: readonly Rule[];
}

/** Eight replies, each the template with one of the fillings in the place of `{}`, after the user's `opening`. */
export function habit(template: string, fillings: readonly string[], opening: string = "Hm."): Example {
  const replies = fillings.map((filling) => template.replaceAll("{}", filling));
  const earlier = replies.slice(0, -1).flatMap((reply, turn) => [turn === 0 ? opening : "Hm.", reply]);
  return { earlier, after: "Hm.", reply: replies.at(-1) ?? "" };
}
