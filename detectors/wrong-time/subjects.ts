import { findAll } from "../pattern/match.js";
import { perReading } from "../reading/cached.js";
import type { Sentence } from "../reading/reading.js";
import { within } from "../reading/spans.js";
import { languageOf } from "./languages.js";

/** The stems that say what a sentence is about, without its words for telling and for time. */
export const subjectsOf: (sentence: Sentence) => ReadonlySet<string> = perReading((sentence: Sentence) => {
  const { words, stem, code, grammar } = sentence.pack;
  const language = languageOf(code);
  const common = language ? findAll(sentence, language.scope.telling) : [];
  const forms = sentence.tokens.flatMap((token) =>
    (token.tag ?? within(common, token).length > 0) ? [] : token.forms,
  );
  const says = (form: string): boolean =>
    form.length > 1 && !words.functionWords.has(form) && !words.fillers.has(form) && !grammar.particles.has(form);
  return new Set(forms.filter(says).map(stem));
});

// German compounds: "Prüfung" is in "Matheprüfung".
const alike = (a: string, b: string): boolean =>
  a === b || (Math.min(a.length, b.length) > 4 && (a.endsWith(b) || b.endsWith(a)));

/** How many of the stems the sentences hold. */
export function shared(stems: readonly string[], sentences: readonly Sentence[]): number {
  const theirs = sentences.flatMap((sentence) => [...subjectsOf(sentence)]);
  return stems.filter((stem) => theirs.some((other) => alike(stem, other))).length;
}

const MOST_STEMS = 20;
export const stemsOf = (sentence: Sentence): string[] => [...subjectsOf(sentence)].slice(0, MOST_STEMS);
