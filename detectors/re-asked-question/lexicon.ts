import { cachedByWord } from "../reading/cached.js";
import type { Language } from "./language.js";

/** A language's word lists, ready to read forms that are separated by single spaces. */
export interface Lexicon {
  language: Language;
  formsOf(text: string): string;
  /** With each expression of several words as the one word that stands for it. */
  reworded(forms: string): string;
  /** The stems of the content words, with synonyms as one. */
  concepts(forms: string): string[];
  /** The people and things that a text names. */
  nouns(forms: string): string[];
  /** What goes without saying beside a concept. */
  entailed(key: string): readonly string[];
  isImplied(key: string, asks: string): boolean;
  isVague(key: string): boolean;
  isBeing(key: string): boolean;
  isRoutine(key: string): boolean;
  isDecisive(key: string): boolean;
  /** It has a group of synonyms, so a word outside that group means something else. */
  isListed(key: string): boolean;
}

export function lexiconOf(language: Language): Lexicon {
  const { vocabulary, synonyms } = language;
  const { stem } = vocabulary;
  const heads = new Map<string, string>();
  // A shared group joins the detector's own, and never moves a word out of one.
  for (const group of [...synonyms, ...vocabulary.equivalents].map((words) => words.map(stem))) {
    const head = heads.get(group[0] ?? "") ?? group[0] ?? "";
    for (const word of group) if (!heads.has(word)) heads.set(word, head);
  }
  const keyOf = (form: string): string => heads.get(stem(form)) ?? stem(form);
  const keys = (words: readonly string[]): Set<string> => new Set(words.map(keyOf));
  const among = (words: readonly string[]): ((key: string) => boolean) => Set.prototype.has.bind(keys(words));
  const light = new Set(language.light.map(stem));
  const implied = new Map(Object.entries(language.implied).map(([asks, words]) => [asks, keys(words)]));
  const entailed = new Map(language.entailed.map(([noun = "", ...words]) => [keyOf(noun), words.map(keyOf)]));
  const decisive = new Set(language.decisive);
  // "Manager" shares its stem with the light "manage".
  const listed = new Set(synonyms.flat().filter((word) => !language.light.includes(word)));
  const isContent = (form: string): boolean =>
    form !== "" && !vocabulary.isStopWord(form) && (listed.has(form) || !light.has(stem(form)));
  const conceptsOfWord = cachedByWord((word) =>
    (language.parts?.(word) ?? [word]).filter((form) => decisive.has(form) || isContent(form)).map(keyOf),
  );
  const concepts = (forms: string): string[] => forms.split(" ").flatMap(conceptsOfWord);
  return {
    language,
    formsOf: (text) => vocabulary.forms(language.informal?.(text) ?? text).join(" "),
    reworded: (forms) => language.phrases.reduce((text, [pattern, word]) => text.replace(pattern, word), forms),
    concepts,
    nouns: (forms) => Array.from(forms.matchAll(language.nounPhrase), (match) => concepts(match[1] ?? "")).flat(),
    entailed: (key) => entailed.get(key) ?? [],
    isImplied: (key, asks) => implied.get(asks)?.has(key) ?? false,
    isVague: among(language.vague),
    isBeing: among(language.beings),
    isRoutine: among(language.routines),
    isDecisive: among(language.decisive),
    isListed: among([...listed]),
  };
}
