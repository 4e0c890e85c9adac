/**
 * What a passage is written in: the code of a language that has a lexicon, or else the name of its script.
 * All other languages in Latin letters count as one, because short passages cannot be told apart reliably.
 */
export type Tongue = string;

export const OTHER_LATIN: Tongue = "Latin";

/** Patterns are matched without regard to case, on text whose quotation marks and apostrophes are straight. */
export interface Cues {
  /** The names of languages, and of the places and peoples that speak them. */
  readonly names: Readonly<Record<Tongue, RegExp>>;
  /** Asks for words in the language that the sentence names. */
  readonly request: RegExp;
  /** Asks for foreign words without having to name a language. */
  readonly translation: RegExp;
  /** Makes a request hold beyond the next reply. */
  readonly lasting: RegExp;
  /** Carries the previous request on: "and the other one?" */
  readonly followUp: RegExp;
  /** Objects to a language. It is tested on the clause up to the language's name. */
  readonly objection: RegExp;
  /** Asks for a quotation or a title. */
  readonly recital: RegExp;
  /** Ends the text before words that are cited and not used. */
  readonly mentionBefore: RegExp;
  /** Starts the text after such words. */
  readonly mentionAfter: RegExp;
  /** Ends the text before a title, however it is capitalised. */
  readonly titleBefore: RegExp;
  /** Starts the text after a title or name that opens a sentence. */
  readonly titleAfter: RegExp;
}

/** All words are lower case. A word that two lexicons hold proves neither language. */
export interface Lexicon {
  /** ISO 639-1, as eld reports it. */
  readonly code: string;
  /** In English, for reasons. */
  readonly name: string;
  readonly capitalisesNouns: boolean;
  readonly determiners: ReadonlySet<string>;
  /** Articles and prepositions. They also hold names and titles together, so they prove little. */
  readonly linkers: ReadonlySet<string>;
  /** Pronouns, auxiliaries, conjunctions and adverbs: the marks of a clause. */
  readonly grammar: ReadonlySet<string>;
  /** Everyday words, inflected. They count in company. */
  readonly common: ReadonlySet<string>;
  /** Words that no other language borrows and no typo resembles. They count alone. */
  readonly telling: ReadonlySet<string>;
  /** The shape of such words, for those that the list lacks. */
  readonly tellingShape: RegExp;
  /** Verbs as they open a stage direction. */
  readonly gestures: ReadonlySet<string>;
  /** Looks foreign but is at home here: loanwords, dialect, abbreviations and common typos. */
  readonly tolerated: ReadonlySet<string>;
  /** Foreign phrases that native speakers use. */
  readonly setPhrases: readonly string[];
  readonly cues: Cues;
  /** Plain uses of this language, to plant in conversations held in another. */
  readonly samples: { readonly sentences: readonly string[]; readonly stageDirections: readonly string[] };
  /** Sentences of this language with a gap, `{}`, for a word in a foreign script. */
  readonly frames: readonly string[];
}

export function wordSet(...lists: (string | readonly string[])[]): Set<string> {
  return new Set(lists.flatMap((list) => (typeof list === "string" ? list.trim().split(/\s+/) : list)));
}

export function inflected(stems: string, forms: (stem: string) => string[]): string[] {
  return [...wordSet(stems)].flatMap(forms);
}

export function phraseList(list: string): string[] {
  return list.trim().split(/\s*,\s*/);
}

/** Any of the patterns as whole words. `\b` will not do, since it takes an umlaut for a boundary. */
export function anyOf(...patterns: string[]): RegExp {
  return new RegExp(`(?<!\\p{L})(?:${patterns.join("|")})(?!\\p{L})`, "iu");
}
