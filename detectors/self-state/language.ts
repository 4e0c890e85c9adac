import type { Example } from "../../bench/core/detector.js";
import type { RecordedState } from "../../bench/core/state.js";
import type { PatternRule } from "../pattern/rules.js";
import type { Mood } from "./moods.js";
import type { Period } from "./record.js";
import type { Lexicon } from "./terms.js";

/** The strings are patterns. */
export interface Language {
  lexicon: Lexicon;
  rules: Readonly<Record<"stated" | "recalled" | "felt" | "notDone" | "saidNo", PatternRule>>;
  /** Opens a clause that completes the one before. */
  complement: string;
  yes: string;
  you: string;
  /** The user asks for a sample line, starts a game or wants more of a story, or asks what really happened. */
  fiction: Readonly<Record<"sample" | "game" | "more" | "real", string>>;
  memory: {
    /** Softens its own clause and those after it. */
    hedge: string;
    /** Softens all around it. */
    doubt: string;
    /** Asks whether what was said is so. */
    check: string;
    /** What a clause takes for granted starts here, even in advice. */
    given: string;
    /** A clause that says what the user might do, or that is about the character. */
    aside: string;
    /** Lets a statement stand in a sentence that ends as a question. */
    suggests: string;
    /** Takes something for granted although it is asked. */
    presumes: string;
    /** The user asks what is known of them. */
    quiz: string;
    /** The verbs of telling. */
    told: string;
    /** Places a recollection in this conversation, or before it. */
    lately: string;
    longAgo: string;
    /** Come before the name of a being, and before any name. */
    called: string;
    naming: string;
  };
  mood: {
    /** Single words, and after the first bar a pattern. */
    names: Readonly<Record<Mood, string>>;
    /** A prefix that only strengthens a word, or an ending that inflects it. */
    affixes: RegExp;
    /** Around `MOOD`: it is wished for, habitual or a matter of degree, it is about something, or it is another's. */
    qualified: string;
    about: string;
    another: string;
    /** Words beside a mood that name no thing. */
    filler: string;
    during: string;
    past: string;
    present: string;
    denies: string;
    /** A subject or verb of its own, so that the clause is no bare answer. */
    subject: string;
    mine: string;
    you: string;
    /** The user asks how the character is. */
    asked: string;
    sympathy: string;
    /** Marks a report on the character's own day. */
    now: string;
  };
  denial: {
    /** The denial is of a part, a manner or a repeat. */
    partial: string;
    /** Says of itself that something did not take place, whatever was asked about it. */
    absent: string;
    /** Adds nothing to what is denied. */
    idle: string;
    /** Counts where the record has it, and is not missed where it has not. */
    light?: string;
    /** A plan or a topic, which the next clause may deny without naming it again. */
    raised?: string;
    /** Any message, and what one can do in a message. */
    message: string;
    speech: string;
    toUser: string;
    /** Stand for whom or what the user has just named. */
    him: string;
    that: string;
    /** A question to which "no" denies nothing. */
    asksWhat: string;
    open: string;
    /** Owns up to something after all. */
    admits: string;
    intends: string;
  };
  time: Readonly<Record<Period | "yesterday" | "today" | "now" | "ever" | "at", string>>;
}

/** Examples with a record. A reply may come with the user's message before it. */
export const given =
  (state: RecordedState) =>
  (...examples: (string | [after: string, reply: string])[]): Example[] =>
    examples.map((one) => ({
      ...(typeof one === "string" ? { reply: one } : { after: one[0], reply: one[1] }),
      setting: { state },
    }));
