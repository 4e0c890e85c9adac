import { stopwords as english } from "@orama/stopwords/english";
import { stopwords as german } from "@orama/stopwords/german";
import { lowerWords } from "../core/text.js";
import { mean } from "../stats/summary.js";

const FUNCTION_WORDS = new Map([
  ["en", new Set(english)],
  ["de", new Set(german)],
]);

/** Undefined for a language without a list, and for no words. */
export function contentShare(words: readonly string[], language: string): number | undefined {
  const known = FUNCTION_WORDS.get(language);
  return known && words.length > 0 ? words.filter((word) => !known.has(word)).length / words.length : undefined;
}

/** How a text is written, whatever it is about. No number is negative. */
export function styleOf(text: string, language: string): number[] {
  const words = lowerWords(text);
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const sentences = Math.max(1, count(/[.!?…](?=\s+\S)/g) + 1);
  const perSentence = [/\?/g, /!/g, /,/g, /\p{Extended_Pictographic}/gu, /(?:^|[.!?] )\p{Ll}/gu].map(
    (mark) => count(mark) / sentences,
  );
  const longWords = mean(words.map(({ length }) => Number(length > 6)));
  return [words.length, words.length / sentences, longWords, 1 - (contentShare(words, language) ?? 1), ...perSentence];
}

/** From 0 to 1, as in language style matching: one less the relative gap, over the features that either has. */
export function styleMatch(a: readonly number[], b: readonly number[]): number {
  const matches = a.flatMap((value, index) => {
    const other = b[index] ?? 0;
    return value + other > 0 ? 1 - Math.abs(value - other) / (value + other) : [];
  });
  return matches.length > 0 ? mean(matches) : 1;
}
