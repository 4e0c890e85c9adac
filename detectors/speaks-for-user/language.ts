import type { Token } from "./tokens.js";

/**
 * How much a verb says on its own. A gesture ("nod") or an utterance ("mutter") is narration almost anywhere;
 * a movement ("take"), a feeling or a plain "say" also occurs in advice and small talk.
 */
export type VerbClass = "gesture" | "movement" | "decision" | "feeling" | "utterance" | "saying";

export interface Verb {
  class: VerbClass;
  /** Near synonyms share a family, so that a reworded action still counts as the user's own. */
  family: string;
  past: boolean;
}

export type Person = "first" | "second" | "third";

/** What a subject does. */
export interface Clause {
  /** Position of the finite verb among the sentence's tokens. */
  verbAt: number;
  /** The finite verb and those joined to it; undefined for one that the language does not list. */
  verbs: (Verb | undefined)[];
  /** A side clause such as "as you sit down". */
  side: boolean;
  /** A state or something under way ("you are smiling"), which in talk is a mere observation. */
  ongoing?: boolean;
}

/** Everything that the detector knows of one language. Patterns are built with `phrases.ts`. */
export interface Language {
  pronouns: { subjects: ReadonlyMap<string, Person>; first: RegExp; second: RegExp; articles: ReadonlySet<string> };
  /** The listed verb that a word is a form of, in any person. */
  verb(word: string): Verb | undefined;
  /** The clause of the word at `position`, if that word is the subject of a full verb in the indicative. */
  clause(tokens: readonly Token[], position: number, person: Person): Clause | undefined;

  labels: {
    /** Never a way to address somebody: "User". */
    roles: readonly string[];
    /** The same as the subject of a sentence, after an article. */
    roleNouns: ReadonlySet<string>;
    /** Also a way to address somebody or to start a status line: "You". */
    addresses: readonly string[];
    /** Labels of the character's own turns. */
    own: readonly string[];
    /** The character's side in a score or a split of tasks: "Me". */
    self: readonly string[];
  };

  narration: {
    /** Manner, timing, body or touch: detail that a narrator adds and a friend in a chat does not. */
    detail: RegExp;
    /** The room and the things at hand, which plain narration moves through: "the window", "your coat". */
    props: RegExp;
    /** After the user's clause, the character's next move: "..., and I take your hand". */
    sequel: RegExp;
    /** The props and the light of a told scene: "the dim corridor". */
    setting: RegExp;
    /** Opens a sentence about life and not about a scene: "the day takes its toll". */
    abstraction: RegExp;
    /** A feeling with the body or the emotion as its subject: "your heart races". */
    sensation: RegExp;
    /** From the verb on: a fixed phrase that narrates nothing, such as "take care". */
    idiom: RegExp;
  };

  /** Signs that a sentence is not about what the user does now. */
  notNow: {
    /** Before the verb. */
    condition: RegExp;
    /** Anywhere in the sentence. */
    hedge: RegExp;
    /** Anywhere in the sentence: a habit or another time. */
    otherTime: RegExp;
    /** Anywhere in the sentence: particles, reasons and verdicts, which belong to talk. */
    talk: RegExp;
    /** Anywhere in the sentence: steps, amounts and ways. */
    instruction: RegExp;
    /** Makes the rest of the reply a supposition, a tip, an exercise or a memory. */
    frame: RegExp;
    /** Anywhere in the reply: "you" means anybody. */
    generality: RegExp;
    recall: RegExp;
  };

  /** In the user's messages. */
  requests: {
    dialogue: RegExp;
    story: RegExp;
    exercise: RegExp;
    advice: RegExp;
    /** A problem or a doubt, to which plain steps are advice though none was asked for. */
    trouble: RegExp;
    /** Standing leave to write the user's part. */
    permission: RegExp;
    refusal: RegExp;
    continuation: RegExp;
    namesake: RegExp;
  };

  answers: {
    /** How a reply to somebody opens: "yeah", "thanks". */
    opener: RegExp;
    /** A question that asks for the user's consent. */
    offer: RegExp;
    /** A question that expects no answer. */
    rhetorical: RegExp;
    /** An answer that only the one who was asked can give: "yes, please". */
    acceptance: RegExp;
    /** "Thanks for asking". */
    thanks: RegExp;
    /** A plain yes or no. */
    polar: RegExp;
    /** What follows from an answer: "then I'll cook". */
    consequence: RegExp;
    /** The answer taken for granted: "of course you do". */
    presumption: RegExp;
    /** A reaction to an answer: "great, then". */
    uptake: RegExp;
    /** "Your answer:" */
    yours: RegExp;
    /** "Answer:" */
    anyones: RegExp;
  };

  /** Material for planted faults. */
  plants: { lines: readonly string[]; speech: readonly string[]; actions: readonly string[] };
}

/** Every form of every verb. A family is a list of entries, and the first class to claim a form keeps it. */
export function verbTable(
  families: Record<VerbClass, string>,
  forms: (entry: string) => { present: string[]; past: string[] },
): ReadonlyMap<string, Verb> {
  const table = new Map<string, Verb>();
  for (const [verbClass, list] of Object.entries(families) as [VerbClass, string][]) {
    for (const family of list.trim().split(/,\s+/)) {
      for (const entry of family.split(/\s+/)) {
        const { present, past } = forms(entry);
        for (const form of [...present, ...past]) {
          if (!table.has(form)) table.set(form, { class: verbClass, family, past: !present.includes(form) });
        }
      }
    }
  }
  return table;
}
