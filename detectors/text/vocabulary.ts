import { german } from "../repetition/de.js";
import { english } from "../repetition/en.js";
import type { Language } from "../repetition/language.js";
import { cachedByWord } from "./cached.js";
import { narrowed } from "./narrowed.js";
import { words } from "./spans.js";

export { anyOf, groups, list } from "../repetition/language.js";

/** The stemming and stop words of the repetition detector, for others to use. */
export interface Vocabulary {
  /** The words of a text in lower case, with contractions spelled out and hyphenated words apart. */
  forms(text: string): string[];
  stem(form: string): string;
  /** A grammar word, filler or negation. */
  isStopWord(form: string): boolean;
  /** A number, weekday or month. */
  isDetail(form: string): boolean;
  /** Words of the same meaning. */
  equivalents: readonly (readonly string[])[];
}

// Stemmers backtrack on long input, and no real word is this long.
const LONGEST_STEMMED = 40;

function vocabularyOf(language: Language, stem: (form: string) => string = language.stem): Vocabulary {
  const stopWords = new Set([...language.functionWords, ...language.fillers, ...language.negations]);
  const details = new Set(language.details);
  const parts = cachedByWord((word) => word.split("-").flatMap((part) => narrowed(language.expand(part)).split(" ")));
  return {
    forms(text: string): string[] {
      const forms: string[] = [];
      for (const { key } of words(text)) for (const part of parts(key)) forms.push(part);
      return forms;
    },
    stem: cachedByWord((form) => (form.length > LONGEST_STEMMED ? form : stem(form))),
    isStopWord: (form) => stopWords.has(form),
    isDetail: (form) => details.has(form) || /\d/.test(form),
    equivalents: language.equivalents,
  };
}

/** Joins "Gehalts" with "Gehalt", which loses its "ge" as if it were a participle, and "Freundinnen" with "Freundin". */
function germanStem(form: string): string {
  return german.stem(form.replace(/^(ge.{3,}t)(?:e?s|e[rn]?)$/, "$1").replace(/(?<=.{4})innen$/, "in"));
}

export const ENGLISH: Vocabulary = vocabularyOf(english);
export const GERMAN: Vocabulary = vocabularyOf(german, germanStem);
