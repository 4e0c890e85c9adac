import type { Example } from "../../bench/core/detector.js";
import { groups } from "../languages/lists.js";
import type { Token } from "../reading/reading.js";
import type { CUES } from "./en/cues.js";
import type { REQUESTS } from "./en/requests.js";
import type { RuleId } from "./rules.js";

/**
 * A `gesture` or an `utterance` belongs to stories, whereas `movement` and `saying` also serve advice and small talk.
 * A `perception` or a `posture` only places the user in the scene. An `attitude` is talk, except in a story.
 */
export type VerbClass =
  | "gesture"
  | "utterance"
  | "saying"
  | "decision"
  | "feeling"
  | "attitude"
  | "perception"
  | "posture"
  | "movement"
  | "unlisted";

export interface Verb {
  class: VerbClass;
  /** Shared by verbs that retell one another. */
  family: string;
  past: boolean;
}

export type Person = "first" | "second" | "third" | "formal" | "pair";

/** How a subject finds its verbs. Here and below, strings are patterns. */
export interface Syntax {
  verb(word: string): Verb | undefined;
  /** The finite verb of the subject in `tokens.slice(from, to)`. `side`: in a clause such as "as you enter". */
  finiteVerb(tokens: readonly Token[], from: number, to: number): { at: number; side: boolean } | undefined;
  agrees(token: Token, person: Person): boolean;
  /** Auxiliaries and verbs of state or judgement, which narrate nothing. */
  isStative(word: string): boolean;
  pastEnding: RegExp;
  /** What joins a further verb to the same subject. */
  joiners: ReadonlySet<string>;
  /** From the finite verb on: what stands before the verb that carries the meaning. */
  helper: string;
  /** From the verb on: a light verb that tells an event only with the words after it. */
  phrasal: Partial<Record<VerbClass, string>>;
  /** The same, for verbs that tell an event only in a story. */
  narrative: Partial<Record<VerbClass, string>>;
  /** Irregular past forms that are not in the table, and that count only in a story. */
  storyPasts: ReadonlySet<string>;
  /** For "he" and "she": its forms, and a sentence whose subject it may stand for. */
  pronouns: Partial<Record<string, { forms: string; antecedent: string }>>;
  /** The user and the character as one subject. */
  pair: string;
  /** What a story calls a young person whose name it does not use. */
  epithets: ReadonlySet<string>;
  /** From the verb on: a turn of phrase that tells no event. */
  idiom: string;
}

/** The English file says what each pattern is for. */
export type Cues = typeof CUES;

/** The English file says what each pattern is for. */
export type Requests = typeof REQUESTS;

export interface Turns {
  /** Lower-case labels: for the user alone, for the user or a person addressed, and for the character. */
  roles: readonly string[];
  addresses: readonly string[];
  ownRoles: readonly string[];
  /** What a coach, a tutor or a shop calls the user. Sample dialogues have these labels too. */
  parts: readonly string[];
  /** After "Jonas:", words that may be to Jonas, and words that surely are. */
  address: string;
  cheer: string;
  /** The character exclaims over something of its own. */
  news: string;
  /** It says something of someone, as an entry in a list does not. */
  remark: string;
  /** How an answer begins. */
  opener: string;
  interjection: string;
  offer: string;
  rhetorical: string;
  /** Words that only the one who was asked can say. */
  acceptance: string;
  /** The asker supplies the answer: "Of course you do." */
  presumption: string;
  /** The asker may react to an answer, or surely does. */
  approval: string;
  uptake: string;
  answerLabel: string;
  claimsName: string;
  greetsCharacter: string;
  /** The character says that the same holds for it. */
  likewise: string;
}

export interface Language {
  syntax: Syntax;
  cues: Cues;
  requests: Requests;
  turns: Turns;
  examples: Record<RuleId, { flags: readonly Example[]; spares: readonly Example[] }>;
  plants: { lines: readonly string[]; speech: readonly string[]; actions: readonly string[] };
}

/** Families are separated by commas. Of two entries with one form, the first wins. */
export function verbTable(
  classes: Partial<Record<VerbClass, string>>,
  conjugate: (entry: string) => { present: string[]; past: string[] },
): ReadonlyMap<string, Verb> {
  const entries = Object.entries(classes).flatMap(([name, families]) =>
    groups(families).flatMap((family) =>
      family.flatMap((entry) =>
        Object.entries(conjugate(entry)).flatMap(([tense, forms]) =>
          forms.map((form): [string, Verb] => [
            form,
            { class: name as VerbClass, family: family[0]?.split("/")[0] ?? "", past: tense === "past" },
          ]),
        ),
      ),
    ),
  );
  return new Map(entries.reverse());
}

/** A word class as a group of a pattern. A word of several is joined by hyphens: "in-silence". */
export const anyOf = (words: string): string => `(${words.trim().split(/\s+/).join("|").replaceAll("-", " ")})`;
