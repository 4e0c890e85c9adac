import type { Vocabulary } from "../text/vocabulary.js";
import type { Activity } from "./activity-kinds.js";

export type Mood =
  "tired" | "rested" | "happy" | "sad" | "calm" | "tense" | "angry" | "bored" | "ill" | "excited" | "proud" | "ashamed";

export type Period = "now" | "just" | "earlier" | "morning" | "noon" | "afternoon" | "evening" | "night" | "all day";

/** What it takes to spell out a short answer. */
export interface Answers {
  asksMood: RegExp;
  /** The words to put before a bare mood. */
  iAm: string;
  /** Each sees the first clause of the reply. */
  yes: RegExp;
  no: RegExp;
  /** "Remember my trip?", its persons turned, with what is to be remembered in its first group. */
  asksToRecall: RegExp;
  /** The words to put before that. */
  youToldMe: string;
  /** The other side's word for each word of person. */
  turned: ReadonlyMap<string, string>;
  /** A closed question about the character's past, its persons turned already, as the character's own statement. */
  restated(question: string, negated: boolean): string | undefined;
}

/** Patterns see the forms of a clause, separated by single spaces. */
export interface Grammar {
  /** Turns formal address into the familiar one. Sees the written text. */
  informal?(text: string): string;
  /** Splits a sentence into clauses, beside punctuation. Sees the written text. */
  conjunction: RegExp;
  leadIn: RegExp;
  /** The character is the subject. */
  self: RegExp;
  /** Chat drops the subject: "just got back". Anchored at the start. */
  subjectless: RegExp;
  /** Someone else is the subject of a clause that follows one of the character's. */
  otherSubject: RegExp;
  past: RegExp;
  /** Going on now. */
  ongoing: RegExp;
  /** A plan, wish, habit, thought or report: nothing that happened. */
  unreal: RegExp;
  /** Makes all the rest of its sentence unreal. */
  supposing: RegExp;
  /** Makes all of its sentence unreal. */
  fiction: RegExp;
  /** The user asks for fiction. */
  pretend: RegExp;
  /** Takes back the sentence before. */
  retraction: RegExp;
  negation: RegExp;
  /** Words that leave a denial whole: "at all", "go". Any other word narrows it to a detail. */
  neutral: readonly string[];
  /** A time before yesterday. */
  longAgo: RegExp;
  yesterday: RegExp;
  today: RegExp;
  /** The first that fits counts. */
  periods: readonly (readonly [Period, RegExp])[];
  /** The hour of a time of day, and its half of the day if that is said. */
  clock(forms: string): { hour: number; half?: "am" | "pm" } | undefined;
  /** The user asks what the character is doing or has done. */
  asksAboutDay: RegExp;
  /** The user asks about the past, so an answer without a verb is about that too. */
  asksBack: RegExp;
  /** The user asks whether the character has done something. */
  asksWhether: RegExp;
  /** The user asks what else there was. */
  asksForMore: RegExp;
  /** Tells something as one more thing: "also". */
  additive: RegExp;
  cameBack: RegExp;
  /** A thought, perception, state or trifle, which no record of activities would hold. */
  noEvent: RegExp;
  /** The user asks what the character will do. */
  asksAhead: RegExp;
  answers: Answers;
  didNothing: RegExp;
  stayedIn: RegExp;
  /** Ascribes a state to the character. */
  feels: RegExp;
  /** The same, in the present tense. */
  feelsNow: RegExp;
  /** A feeling about something, as in "happy for you". Sees what follows the mood. */
  directed: RegExp;
  /** The same, in a clause of its own. */
  reason: RegExp;
  /** Weakens a negation to a matter of degree: "not that tired". */
  degree: RegExp;
  sent: RegExp;
  /** Has said something to the user, which may as well have been in this conversation: "I asked you". */
  spoke: RegExp;
  /** The verbs of that. Global. */
  speaking: RegExp;
  /** Turns a denial of writing into one of writing sooner or more. */
  sentMore: RegExp;
  /** Attributes what follows to the user or to the character's memory. */
  recall: RegExp;
  /** Has the words of a recollection, but denies or supposes one. */
  noRecall: RegExp;
  /** A recollection that even a question takes for granted: "the puppy you told me about". */
  grantedRecall: RegExp;
  /** A whole sentence that vouches for the one before as a recollection: "You told me so." */
  vouches: RegExp;
  /** Takes up what was just said: "like you said". */
  echo: RegExp;
  /** Where the character goes on from a recollection to its own thoughts. Sees the written text. */
  consequence: RegExp;
  aboutUser: RegExp;
  /** What advice takes for granted: "since you live there", "your sister in Leeds". Global; sees the written text. */
  presupposed: RegExp;
  hedge: RegExp;
  /** A sentence that only asks whether the one before is right. */
  check: RegExp;
  /** Advice, a wish or a condition, which asserts nothing about the user. */
  advice: RegExp;
}

export interface Words {
  /** Whole-word patterns. */
  activities: Readonly<Record<Activity, string>>;
  /** Figures of speech that hold an activity word. */
  idioms: string;
  moods: Readonly<Record<Mood, string>>;
  /** Things that can be sent, by kind. */
  enclosures: Readonly<Record<string, string>>;
  /** Words that say nothing of what a fact or message is about. */
  light: readonly string[];
  synonyms: readonly (readonly string[])[];
  /** Groups of words on one subject, any of which may be behind a summary that uses another. */
  themes: readonly (readonly string[])[];
  /** Groups of words that exclude each other in a fact: relatives, pets, colours. */
  rivals: readonly (readonly string[])[];
  /** Verbs that join a person to a fact and say little by themselves: "like", "live". */
  relations: readonly string[];
  tastes: { like: string; dislike: string };
  /** Finds the names in a written text. Global. */
  name: RegExp;
}

export interface Language {
  vocabulary: Vocabulary;
  grammar: Grammar;
  words: Words;
}
