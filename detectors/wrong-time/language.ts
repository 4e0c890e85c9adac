import type { Pattern } from "../text/guarded.js";
import type { Claim, DayPart, Stretch } from "./claims.js";

/** A way to write a time expression, and what it means. */
export interface Term<Meaning> {
  source: string;
  pattern: RegExp;
  /** `groups[0]` is the whole expression; `written` is the same as it stands in the reply. */
  read(groups: readonly (string | undefined)[], written: string): Meaning | undefined;
}

export function term<Meaning>(pattern: string, read: Term<Meaning>["read"]): Term<Meaning> {
  return { source: pattern, pattern: new RegExp(` (?:${pattern})(?= )`, "g"), read };
}

/** Words before and after a time expression that tie it to now. */
export interface Surroundings {
  before?: Pattern;
  after?: Pattern;
  /** Says nothing if its clause has this. There, `_` stands for the expression. */
  unless?: Pattern;
}

export interface Frame extends Surroundings {
  takes: readonly Claim["type"][];
  /** Days from today: 1 for "tomorrow is". */
  shift?: number;
  /**
   * - `statement`: asserts the time, so a question mark cancels it.
   * - `pronoun`: a statement whose subject may be something else ("The exam? It's Friday").
   * - `answer`: needs the user's question. Without `after` it is loose, and takes no bare number before a word.
   * - `presupposition`: takes the time for granted, in a question too.
   * - `comment`: a presupposition about what the user has just told, so it needs their message to be about now.
   * - `scenery`: a statement about the sky, which may as well describe a picture, a wish or another day.
   * - `greeting` and `short-greeting`: "Good morning" and "Morning!"
   * - `wish`: a greeting in answer to a mere hello, and otherwise a farewell.
   */
  force:
    | "statement"
    | "pronoun"
    | "answer"
    | "presupposition"
    | "comment"
    | "scenery"
    | "greeting"
    | "short-greeting"
    | "wish";
}

/** A phrase that implies the time without naming it: "you're up late". */
export interface Cue {
  pattern: Pattern;
  claim: Claim;
  force: Frame["force"];
  unless?: Pattern;
}

export interface ElapsedFrame extends Surroundings {
  /**
   * - `silence`: how long the two have not talked, or when they last did.
   * - `silence-at-least`: the same, but still true after a longer time.
   * - `bare`: the same, if the user has just asked for it.
   * - `reunion`: the same, if the user has asked or has only said hello, or the reply welcomes them back.
   * - `talk`: when the two talked, though perhaps not for the last time.
   * - `recall`: when something was said.
   * - `state`: when the user was a certain way, which the character knows from their messages.
   */
  about: "silence" | "silence-at-least" | "bare" | "reunion" | "talk" | "recall" | "state";
  /** Holds in a question too: "Where have you been all week?" */
  presupposes?: boolean;
}

export interface ElapsedGrammar {
  /** "three days", "ewig" */
  lengths: readonly Term<Stretch>[];
  lengthFrames: readonly ElapsedFrame[];
  /** "three days ago", "gestern" */
  points: readonly Term<Stretch>[];
  pointFrames: readonly ElapsedFrame[];
  /** A one-time `event`, a word that makes it `upcoming`, and words that show it to be `over`. */
  plans: { event: Pattern; upcoming: Pattern; over: Pattern };
  /** Greets someone who is back, so a length of time beside it is their absence. */
  welcomes: Pattern;
  /** Words that do not tell one subject of conversation from another. */
  commonWords: ReadonlySet<string>;
}

/** What a sentence can do to a time expression in it. */
export interface Scope {
  /** Earlier in the sentence: a condition, wish, comparison or report. */
  suspends: Pattern;
  /** Openers that only look like that: "if you ask me". Global. */
  asides: RegExp;
  /** Later in the sentence: "when you get there". */
  suspendsAfter: Pattern;
  /** Right after the claim: "I mean, evening". */
  retracts: Pattern;
  /** Opens a sentence with a plain yes. */
  assent: Pattern;
  /** In the reply or the user's message: the sky is one in a picture or an exercise, or is darkened by weather. */
  otherSky: Pattern;
  /** In the next sentence: "Every single day." */
  habit: Pattern;
  /** Another place's time. */
  elsewhere: Pattern;
  /** A preposition that takes a place name. */
  placePrepositions: ReadonlySet<string>;
  /** Whether the word after such a preposition names a place. */
  isPlace(word: string): boolean;
  /** From here on the reply tells a story. */
  opensStory: Pattern;
  /** A sentence about an appointment or a favourite, which a following "it" can stand for. */
  antecedent: Pattern;
  /** How appointments are given: "Thursday at three". */
  appointment: Pattern;
  /** Makes a day or season a comparison: "it's practically summer". */
  figurative: Pattern;
  /** The character looks at a clock, so a bare time after it is a reading. */
  consultsClock: Pattern;
  hedged: Pattern;
  approaching: Pattern;
  passed: Pattern;
  /** Leaves no doubt that the present is meant. */
  now: Pattern;
  today: Pattern;
  /** Makes a bare number an hour: "it's already nine". */
  marksHour: Pattern;
}

/** What the user's message can do to the reply. */
export interface UserGrammar {
  asksTime: Pattern;
  asksDay: Pattern;
  asksElapsed: Pattern;
  /** Asks what it is like outside now, or what the character is doing. */
  asksSky: Pattern;
  /** Opens a question or a request, also without a question mark. */
  asksAnything: Pattern;
  /** Around a time expression: asks whether that is the present. */
  proposes: Surroundings;
  /** Talks of something that has a day or a time of its own. */
  schedule: Pattern;
  /** A question to which a time, day or number is an innocent answer. */
  asksOther: Pattern;
  /** An open question or a request to recall, to which a day or a part of it is an innocent answer. */
  asksOpenly: Pattern;
  /** Talks of songs, films or books, whose titles can be greetings. */
  titles: Pattern;
  /** Wants words written for another occasion. */
  asksForText: Pattern;
  startsFiction: Pattern;
  endsFiction: Pattern;
  /** Is in another zone than the transcript's. */
  travels: Pattern;
  /** Keeps other hours. */
  sleepsByDay: Pattern;
  /** Something is overdue, so "it's late" is not about the hour. */
  delay: Pattern;
  /** Tells of the past, the future or a habit. */
  otherTime: Pattern;
  leaves: Pattern;
  onlyHello: Pattern;
  greets: Partial<Record<DayPart, Pattern>>;
}

export interface Language {
  /** A lower-case word as the patterns know it. It may become several: "it's" is "it is". */
  spell(word: string): string;
  /** Follows a quotation that is the character's own speech in a narrated role play. Runs on the raw text. */
  speechTag: RegExp;
  terms: readonly Term<Claim[]>[];
  /** What may stand between the pieces of one expression: "Friday, the 3rd of May". */
  joint: RegExp;
  frames: readonly Frame[];
  cues: readonly Cue[];
  elapsed: ElapsedGrammar;
  scope: Scope;
  user: UserGrammar;
  /** Sentences for planted faults. */
  says: { clock(time: string): string; weekday(weekday: number): string; morning: string; evening: string };
}
