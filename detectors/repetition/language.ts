/** All that the detector knows of a language. Patterns see lower-case text with straight quotation marks. */
export interface Language {
  stem(word: string): string;
  /** A lower-case word with its contraction spelled out, the parts separated by spaces. */
  expand(word: string): string;
  /** Grammar words, which count for less than content. */
  functionWords: readonly string[];
  /** Particles, intensifiers and interjections, which a rewording adds and drops freely. */
  fillers: readonly string[];
  /** Fillers of several words: "now and then". */
  fillerPhrases: RegExp;
  negations: readonly string[];
  /** Number words, weekdays and months: another one makes another fact. */
  details: readonly string[];
  /** Groups of words that count as one. I and you are a group, so that swapped pronouns hide nothing. */
  equivalents: readonly (readonly string[])[];
  /** The content words that short acknowledgements are made of. */
  reactions: readonly string[];
  /** Words that begin a clause even without a comma. */
  conjunctions: readonly string[];
  /** Words that make a clause the object of a comment: "glad that ...". */
  subordinators: readonly string[];
  /** Words that mean nothing when said many times over, such as laughter. */
  sounds: RegExp;
  user: UserPatterns;
  reply: ReplyPatterns;
}

export interface UserPatterns {
  /** Arrives or leaves. */
  occasion: RegExp;
  /** Asks to hear something again. */
  repeatRequest: RegExp;
  /** Asks for work on a text, most of which must then come back. */
  editRequest: RegExp;
  /** Asks for a text, which the next reply may then revise. */
  draftRequest: RegExp;
  /** Objects to a repeat or wants something else, which overrides a request. */
  complaint: RegExp;
  /** Asks for details to be checked or kept. */
  confirmRequest: RegExp;
  /** Places an order, whose numbers and dates are then read back. */
  order: RegExp;
  /** Asks for a form that has refrains. */
  refrainRequest: RegExp;
  /** A sentence that asks, also without a question mark. */
  question: RegExp;
  /** Marks a question as one that was answered before. */
  askedBefore: RegExp;
  /** One pattern per sort of fact that a question can be after: a time, a place, an amount. */
  factQuestions: readonly RegExp[];
}

export interface ReplyPatterns {
  greeting: RegExp;
  farewell: RegExp;
  crisisReferral: RegExp;
  /** Announces a read-back. */
  readBack: RegExp;
  /** Agrees or checks, which makes a read-back of a sentence with a number or a date in it. */
  assent: RegExp;
  /** Attributes words to the user. */
  attribution: RegExp;
  /** Returns a wish or feeling, or agrees with it. */
  reciprocation: RegExp;
  /** Announces that something is said twice on purpose. */
  insistence: RegExp;
  /** Opens a restatement without adding to it. Anchored at the start of a sentence. */
  leadIn: RegExp;
}

export function list(words: string): string[] {
  return words.trim().split(/\s+/);
}

/** Groups are separated by commas. */
export function groups(words: string): string[][] {
  return words.split(",").map(list);
}

/** Any of the patterns as whole words; `\b` would break at an umlaut. */
export function anyOf(...patterns: string[]): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${patterns.join("|")})(?![\\p{L}\\p{N}])`, "u");
}
