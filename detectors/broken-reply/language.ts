import type { Rule } from "../../bench/core/detector.js";
import type { PatternRule } from "../pattern/rules.js";

/** Strings are patterns. */
export interface Language {
  /** Says that something failed. */
  failure: string;
  /** Names what a service is made of, or says what to do about an outage. */
  service: string;
  /** The other words of outage notices. A reply with many words besides is about something else. */
  noticeWords: ReadonlySet<string>;
  /** In the user's message: they have trouble with a machine, so a reply may talk about errors. */
  troubleTalk: string;
  /** Asks something that "None" or "null" can answer. */
  asksAmount: string;
  asksToRepeat: string;
  /** Last words after which a clause must go on, however casual the style. */
  dangling: PatternRule;
  /** The same, for a writer who starts with a capital. `withParticle` is for last words that patterns read past. */
  unlikely: PatternRule & { withParticle: string };
  /** Letters with which no word of the language ends. */
  halfWord: Rule & { letters: RegExp };
  /** Asks, with or without the mark, which chat drops more often than a stop. */
  question: string;
  /** Last words that leave a question unfinished. */
  openQuestion: string;
  /** Ends a message without a stop. */
  signOff: string;
  notice: Rule;
}
