export interface Language {
  /** Says that something failed. */
  failure: RegExp;
  /** Names what a service is made of, or says what to do about an outage. */
  service: RegExp;
  functionWords: ReadonlySet<string>;
  /** The words of outage notices. A reply with many others is about something else. */
  noticeWords: ReadonlySet<string>;
  /** In the user's message: they have trouble with a machine, so a reply may talk about errors. */
  troubleTalk: RegExp;
  /** Asks something that "None" or "null" can answer. */
  asksAmount: RegExp;
  asksToRepeat: RegExp;
  /** An ending after which a clause must go on, however casual the style. */
  dangling: RegExp;
  /** The same, for a writer who closes their sentences. */
  unlikelyEnding: RegExp;
  /** Letters with which no word of the language ends. */
  halfWord: RegExp;
}

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));
