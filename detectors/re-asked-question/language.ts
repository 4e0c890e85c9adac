import { phrase } from "../text/form-patterns.js";
import type { Vocabulary } from "../text/vocabulary.js";

export type Tense = "past" | "present" | "future";

/** One thing that people ask in many different words. What its pattern matches is replaced by its name. */
export interface Frame {
  name: string;
  pattern: RegExp;
  /** It is after a fact that stays true. */
  lasting?: boolean;
  /** Its wordings differ in tense without differing in meaning. */
  timeless?: boolean;
  /** It is about the user, and needs no subject from the conversation. */
  complete?: boolean;
  /** It is asked with "where" too, which may also be a follow-up. */
  twoSided?: boolean;
  /** What a full sentence that answers it contains. */
  answer?: RegExp;
}

/** Patterns see the forms of a text, separated by single spaces. */
export interface Language {
  vocabulary: Vocabulary;
  /** Turns formal address into the familiar one. Sees the written text. */
  informal?(text: string): string;
  /** Roundabout ways to ask, with the plain one. They apply before the frames. */
  periphrases: readonly (readonly [RegExp, string])[];
  /** Words before a question that are no part of it. Anchored at the start. */
  leadIn: RegExp;
  /** The start of a clause that asks. */
  interrogative: RegExp;
  /** A whole clause that only seeks assent. */
  tag: RegExp;
  /** A question that expects no information, offers something or is only reported. */
  rhetorical: RegExp;
  /** Opens a question that has no question mark: "tell me". */
  prompt: RegExp;
  /** A word that every such opening has. Sees the written text. */
  promptWord: RegExp;
  /** The start of a clause that asks the user, even with no punctuation at all. */
  unmarked: RegExp;
  /** Words that may stand anywhere in a question and add nothing. Global. */
  particles: RegExp;
  /** The question words by what they ask for. The first that fits counts. */
  questionWords: Readonly<Record<string, RegExp>>;
  /** A clause after a comma that belongs to the question before it. */
  subordinate: RegExp;
  /** A clause that only excuses or introduces the question. */
  aside: RegExp;
  /** The forms of a question's verbs, adjectives and adverbs. */
  predicates(written: string, forms: string): string[];
  /** Tried in order. */
  frames: readonly Frame[];
  /** By frame or question word, the words that say no more than the frame does. */
  implied: Readonly<Record<string, readonly string[]>>;
  /** Groups of a noun and the words that go without saying beside it: a book is read, medicine taken or remembered. */
  entailed: readonly (readonly string[])[];
  /** Expressions of several words with the one word that stands for them, or with nothing. */
  phrases: readonly (readonly [RegExp, string])[];
  /** Days and parts of days, by a name that is the same for all their wordings. */
  times: Readonly<Record<string, RegExp>>;
  /** Has a verb that shows a tense, unlike "any news?". */
  finite: RegExp;
  past: RegExp;
  future: RegExp;
  /** Asks for a result, for which past and present are one: "is it done?" */
  resultative: RegExp;
  /** Asks for the hour, which the mention of a day does not give. */
  asksHour: RegExp;
  /** Asks about the start of something, and about its end. */
  begins: RegExp;
  ends: RegExp;
  /** Asks what is going on, which changes. */
  ongoing: RegExp;
  /** The character asks about itself. */
  aboutSelf: RegExp;
  aboutUser: RegExp;
  userSubject: RegExp;
  /** The user does what is asked about, or has it done to them. */
  userActs: RegExp;
  userReceives: RegExp;
  /** Joins a second question to the first. */
  conjunction: RegExp;
  negation: RegExp;
  /** Stands for a person or thing named before. */
  pronoun: RegExp;
  /** The pronouns for people and pets. */
  personal: RegExp;
  /** Points at whatever was just said. */
  demonstrative: RegExp;
  /** Names a person or thing, in its first group. Global. */
  nounPhrase: RegExp;
  /** Grammar words that change what is asked: "before", "else". */
  decisive: readonly string[];
  /** Content words that a rewording adds and drops freely. */
  light: readonly string[];
  synonyms: readonly (readonly string[])[];
  /** Words that ask for nothing by themselves: "what happened?" */
  vague: readonly string[];
  /** People and pets, which no rewording exchanges. */
  beings: readonly string[];
  /** Things that come back every day or week. */
  routines: readonly string[];
  /** A question outside the frames that is after a lasting fact. */
  lasting: RegExp;
  /** Asks by its grammar what generally holds, or what held in an earlier part of life. */
  habitual: RegExp;
  /** Particles that tie a question to the moment. Sees the written text. */
  momentary: RegExp;
  /** What "how" measures, where that is a grammar word: "how many". */
  measure: RegExp;
  /** Marks a question as one about the moment. */
  passing: RegExp;
  /** Makes a word of its own of a part that is joined to others: "Lieblingsfilm". */
  parts?(form: string): string[];
  user: {
    repeatRequest: RegExp;
    /** Asks for a quiz or a rehearsal, in which questions come back. */
    drill: RegExp;
    /** Reports that something is new. */
    change: RegExp;
    /** Presents something as new or as one more, which a pronoun may then mean. */
    introduces: RegExp;
    /** Tells of something that has happened. */
    looksBack: RegExp;
    /** Finds a person's name in the written text. */
    name: RegExp;
    evasion: RegExp;
    /** Words before an answer that are no part of it. Anchored at the start. */
    hesitation: RegExp;
    /** Starts with a pronoun for what was asked about. */
    pointsBack: RegExp;
    /** Tells how something went. */
    outcome: RegExp;
    /** Facts in the written text, with the question that each answers. `$1` is the pattern's group. */
    statements: readonly (readonly [RegExp, string])[];
    /** A wish, condition or denial, which states no fact. Sees the written text. */
    unreal: RegExp;
    yesOrNo: RegExp;
    /** Says what the user generally does, likes or has. */
    selfDescription: RegExp;
    /** A clause with a subject or verb of its own, unlike a bare answer. */
    fullClause: RegExp;
  };
}

/** A frame for a lasting fact about the user. */
export function fact(name: string, pattern: string, answer?: RegExp): Frame {
  return { name, pattern: phrase(pattern), lasting: true, timeless: true, complete: true, answer };
}

/** A statement whose letter case does not matter. */
export function stating(pattern: string, question: string): [RegExp, string] {
  return [new RegExp(pattern, "i"), question];
}
