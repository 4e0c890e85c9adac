import type { Example, Rule } from "../../bench/core/detector.js";
import type { Kind } from "./options.js";

/** What this detector adds to a language's pack. Strings are patterns. */
export interface Cues {
  /** The content words that acknowledgements and stock frames are made of: "glad", "hear", "sounds". */
  stockWords: readonly string[];
  questionWords: readonly string[];
  /** Words that turn a statement round as a negation does. */
  reversals: readonly string[];
  /** Fillers of several words: "now and then". */
  padding: string;
  /** A word that means nothing when said many times over, such as laughter. */
  sound: RegExp;
  /** Names of the fields in a status block. */
  fields: readonly string[];
  user: {
    /** Is back, without a greeting. */
    returns: string;
    /** Asks to hear something again. */
    wantsRepeat: string;
    /** Weaker signs of the same wish, which count only where the reply gives just what they point at. */
    signs: {
      /** Has lost, missed or not understood what was said. */
      lost: string;
      /** Asks after what was said, in the past tense. */
      recalls: string;
      /** Is ready to take it down. */
      records: string;
      /** Wants "it" delivered: to somebody, in another way, or for the pleasure of it. */
      passesOn: string;
      /** Asks for words, which must then be named. */
      orders: string;
    };
    /** Says that a reply broke off. */
    wantsRest: string;
    /** Asks for work on a text, most of which must then come back. */
    wantsEdit: string;
    /** Asks for a text of any sort, which the next reply may then revise. */
    wantsDraft: string;
    /** Asks for a form that has refrains. */
    wantsRefrain: string;
    /** Asks for details to be checked or kept. */
    wantsReadBack: string;
    /** Sets a task, whose terms the answer must restate. */
    setsTask: string;
    /** Objects to a repeat or wants something else, which overrides a request. */
    objects: string;
    /** Asks, also without a question mark. */
    asks: string;
    /** Marks a question as one that was answered before. */
    forgot: string;
    /** One pattern for each sort of fact that a question can be after: a time, a place, an amount. */
    factQuestions: readonly string[];
  };
  reply: {
    /** Belongs to a greeting or a farewell. */
    ritual: string;
    readsBack: string;
    agrees: string;
    /** Opens a contradiction. */
    counters: string;
    /** Takes on what the user offered or asked for. */
    accepts: string;
    /** Says the same of the speaker, or hands a question back. */
    reciprocates: string;
    /** Shows the words as the user's, or as an echo. */
    attributes: string;
    /** Says something about the clause that follows: "glad that". */
    comments: string;
    /** Says something twice on purpose. */
    insists: string;
    /** Says that something is as it was. */
    persists: string;
    /** Opens a restatement without adding to it. */
    leadIn: string;
  };
}

export const RULE_KINDS = {
  "same-reply": "whole-reply",
  "same-sentence": "sentence",
  "shared-clauses": "sentence",
  "word-cycle": "loop",
  "sentence-cycle": "loop",
  "growing-phrase": "loop",
  "few-words": "loop",
  runaway: "loop",
  echo: "parrot",
} as const satisfies Record<string, Kind>;

export type RuleId = keyof typeof RULE_KINDS;

/** The rules are code and the same in every language, which only gives their examples. */
export type Examples = Record<RuleId, Pick<Rule, "flags" | "spares">>;

/** A line, the user's answer to it, and a reply that says it again. */
export function again(first: string, after: string, reply: string = first): Example {
  return { earlier: [first], after, reply };
}

export const echo = (after: string, reply: string): Example => ({ after, reply });

export function rulesOf(examples: Examples): Rule[] {
  return Object.entries(RULE_KINDS).map(([id, kind]) => ({ id, kind, ...examples[id as RuleId] }));
}
