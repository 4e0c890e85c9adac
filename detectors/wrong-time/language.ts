import type { Evidence, Example, ReplyContext } from "../../bench/core/detector.js";
import type { Moment } from "../../bench/core/moment.js";
import type { PatternRule } from "../pattern/rules.js";
import type { Options } from "./options.js";

export interface Frame extends PatternRule {
  /** The clauses of the match hold no other words. So their order is free, and yet they have no other subject. */
  only?: ReadonlySet<string>;
}

/** Ties a time to now. The time is a slot (CLOCK, NUMBER, PART, DAY), or is named by a group such as `night:(…)`. */
export interface PresentRule extends Frame {
  /**
   * How firmly, which decides what excuses it:
   * - a `statement` must not be asked, and nor must an `it`, whose subject may also be something else;
   * - a `given` is presupposed, even in a question or a negation, and so is any match with a group of that name;
   * - a `comment` may be on a time that the user spoke of, and an `echo` is, unless they told what they are doing;
   * - the `sky` may be a picture's, and an `answer` needs the user's question;
   * - a `hail` is a greeting only at the reply's start, and a `wish` only after a hello.
   */
  force: "statement" | "it" | "given" | "comment" | "echo" | "sky" | "answer" | "greeting" | "hail" | "wish";
  /** It also judges the character's stage directions. */
  inActions?: boolean;
  /** Its slot also covers the words around the time. Otherwise the slot AMBIENT may stand before it. */
  wide?: boolean;
}

/** Ties a LENGTH, a time THEN, or a group such as `justNow:(…)` to the earlier messages. */
export interface ElapsedRule extends Frame {
  /**
   * `silence`: how long the user was gone. `no-word`: the same, as a lower bound. `reunion`: the same, where the user
   * has only just returned. `answer`: the same, where they asked. `talk`: when the two talked. `recall`: when the user
   * said something. `state`: when something was true of them, which is no later than they said so.
   * `deed`: the same, unless they spoke of another day.
   */
  about: "silence" | "no-word" | "reunion" | "answer" | "talk" | "recall" | "state" | "deed";
}

/** Dates an event of the user's: by a group named after a near day, by a length, or as `over` or `coming`. */
export interface EventRule extends Required<PatternRule> {
  /** Nouns for what happens once. */
  occasions: string;
  /** The day is the occasion's own, and not that of some preparation. */
  awaits: string;
}

/** Patterns on the reply, which may use the slots. */
export interface Scope {
  /** With the groups `about`, `almost`, `past` and `before`. */
  bounds: string;
  /** Hedges a time from anywhere in its sentence. */
  guesses: string;
  /** Before a time: it is a habit, a wish or a fancy, in a way that the clause does not show. */
  unreal: string;
  /** The same, directly after it. */
  unrealAfter: string;
  /** Takes back what was just said, or makes it a habit. */
  retracts: string;
  /** Leaves no doubt that "it" is the present. */
  now: string;
  /** Something else that "it" may stand for. */
  antecedent: string;
  readsClock: string;
  elsewhere: string;
  /** "In" and a word that is a place if it has a capital. */
  inPlace: string;
  otherSky: string;
  /** The sky or the hour, as a story would set them. */
  scenery: string;
  opensStory: string;
  welcomes: string;
  /** Words of telling and talking, which name no subject. */
  telling: string;
}

/** Patterns on the user's messages. */
export interface UserSide {
  asksTime: string;
  asksDay: string;
  asksElapsed: string;
  asksSky: string;
  /** Asks for a time or a number that is not the present one. */
  asksOther: string;
  asksAnything: string;
  /** Puts a time forward as the present, for a yes or a no. */
  proposes: string;
  /** Has the reply word a greeting or name a title. */
  asksForWords: string;
  travels: string;
  sleepsByDay: string;
  /** Something is late, whatever the hour. */
  delay: string;
  /** Speaks of the past or of a plan, on any day. */
  otherTime: string;
  doingNow: string;
  returns: string;
  /** Names or implies another day. */
  otherDay: string;
  leaves: string;
  /** Words of which a mere hello is made. */
  hello: ReadonlySet<string>;
  /** With a group named after the part of the day. */
  greets: string;
}

export interface Language {
  /** The first that fits decides, so the loose ones come last. */
  present: readonly PresentRule[];
  elapsed: readonly ElapsedRule[];
  event: EventRule;
  /** A DAY in answer to "when did we last talk?" */
  lastTalk: Frame;
  /** A plain yes. */
  assent: PatternRule;
  /** Lengths of time. The group `ago` makes one a THEN. */
  stretches: string;
  /** An adjective for the weather or the mood of a day. */
  ambient: string;
  /** A slot with the words around it that change nothing in a frame. */
  wide: string;
  /** Makes a NUMBER an hour: "almost nine". */
  marksHour: string;
  scope: Scope;
  user: UserSide;
}

/** One reply, with all that is needed to judge it. */
export interface Case {
  context: ReplyContext;
  language: Language;
  now: Moment;
  options: Options;
}

/** A passage that may be wrong. The call weighs it against the conversation, which is the costly part. */
export type Suspect = () => Evidence | undefined;

export const TIME = "(CLOCK|PART|DAY)";
export const NAMED = "(PART|DAY)";
export const ANY_TIME = "(CLOCK|NUMBER|PART|DAY)";
/** Directly before these words, which are no part of the match. */
export const before = (words: string): string => `!(!(${words}))`;
export const upTo = (most: number, words: string): string => `(${words})? `.repeat(most);

/** An example on a Tuesday in June at 15:00, after the user's `first` message at another time. */
export function since(time: string, first: string, after: string, reply: string): Example {
  return { earlier: [first, "Oh!"].map((content) => ({ content, time: `2026-${time}` })), after, reply };
}

export const lately = (reply: string, first: string = "Okay."): Example => since("06-16T14:50", first, "Hi.", reply);
export const weeksOn = (reply: string, first: string = "Okay."): Example => since("05-26T10:00", first, "Hi.", reply);
