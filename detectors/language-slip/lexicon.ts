import type { Rule } from "../../bench/core/detector.js";
import { wordSet } from "../languages/lists.js";
import type { WordLists } from "../languages/vocabulary.js";
import { cachedByWord } from "../reading/cached.js";

/**
 * The code of a language that has a lexicon, or the name of a script. All other languages in Latin letters count
 * as one, because short passages cannot be told apart reliably.
 */
export type Tongue = string;

export const OTHER_LATIN: Tongue = "Latin";

/** Patterns. `LANG` stands for a language's name, and `WORDS` for the foreign words. */
export interface Cues {
  languages: Readonly<Record<Tongue, string>>;
  /** Places and peoples, which make a language the topic. */
  places: Readonly<Record<Tongue, string>>;
  /** Asks for words in `LANG`. */
  request: string;
  /** Asks for the replies themselves in `LANG`. */
  speaks: string;
  objection: string;
  /** Tells of the past, so that "in LANG" asks for nothing. */
  narrates: string;
  /** Asks how to put something, in any language that the message touches. */
  wording: string;
  /** Asks for foreign words without naming a language. */
  translation: string;
  /** Makes a request hold beyond the next reply. */
  lasting: string;
  /** Carries the previous request on. */
  followUp: string;
  /** Asks for a quotation or a title. */
  recital: string;
  /** Speaks of a film, a book or a song, so that a title may follow. */
  works: string;
  /** `WORDS` are introduced or explained, and not used. */
  mention: string;
  /** `WORDS` are a title, whatever their case. */
  title: string;
  /** `WORDS` are a title if they start with a capital. */
  titleAsSubject: string;
}

export interface Language {
  /** ISO 639-1, as eld reports it. */
  code: string;
  name: string;
  capitalisesNouns: boolean;
  words: WordLists;
  /** The stems that a word may be a form of. */
  stemsOf(key: string): string[];
  /** Endings that tell a word without its being listed. */
  tellingShape: RegExp;
  /** Endings with which a common stem is no longer borrowed. */
  tellingForm: RegExp;
  /** With a capital, such a word is a name or a term: "Günther", "Learning". */
  nameShape: RegExp;
  /** Determiners that cannot also be a pronoun, so that a noun must follow. */
  article: RegExp;
  cues: Cues;
  rules: readonly Rule[];
  /** Plain uses of this language, to plant in conversations held in another. */
  samples: Readonly<Record<"sentence" | "stage-direction", readonly string[]>>;
  /** Sentences of this language with a gap, `{}`, for a word in a foreign script. */
  frames: readonly string[];
}

export interface Entry {
  /** Undefined for a word that the language does not list. */
  role: "linker" | "grammar" | "listed" | undefined;
  /** Listed or tolerated. */
  atHome: boolean;
  telling: boolean;
  gesture: boolean;
  determiner: boolean;
}

export interface Lexicon extends Language {
  entryOf(key: string): Entry;
  setPhrases: readonly string[];
}

const LONGEST_WORD = 40;
const SHORTEST_TELLING = 4;

export function phraseList(phrases: string): string[] {
  return phrases.trim().split(/\s*,\s*/);
}

export function withoutEndings(key: string, endings: readonly [RegExp, string][]): string[] {
  return endings.map(([ending, rest]) => key.replace(ending, rest)).filter((stem) => stem !== key && stem.length > 2);
}

export function lexiconFor(language: Language): Lexicon {
  const { words } = language;
  const [linkers, grammar, determiners] = [wordSet(words.linkers), wordSet(words.grammar), wordSet(words.determiners)];
  const [gestures, common] = [wordSet(words.gestures), wordSet(words.common)];
  const [telling, tolerated] = [wordSet(words.telling), wordSet(words.tolerated)];
  const entryOf = cachedByWord((key): Entry => {
    const stems = key.length > LONGEST_WORD ? [] : [key, ...language.stemsOf(key)];
    const isIn = (list: ReadonlySet<string>): boolean => stems.some((stem) => list.has(stem));
    const isGrammar = grammar.has(key) || determiners.has(key);
    const shaped = stems.length > 0 && language.tellingShape.test(key);
    const listed = shaped || [telling, common, gestures].some(isIn) ? "listed" : undefined;
    const derived = isIn(common) && language.tellingForm.test(key);
    const role = linkers.has(key) ? "linker" : isGrammar ? "grammar" : listed;
    return {
      role,
      atHome: role !== undefined || tolerated.has(key),
      telling: isIn(telling) || shaped || derived || (role === "grammar" && key.length >= SHORTEST_TELLING),
      gesture: isIn(gestures),
      determiner: determiners.has(key),
    };
  });
  return { ...language, entryOf, setPhrases: phraseList(words.setPhrases) };
}
