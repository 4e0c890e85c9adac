import { eld } from "eld/small";
import { cachedByWord } from "../reading/cached.js";
import { de } from "./de/index.js";
import { en } from "./en/index.js";
import { type Lexicon, lexiconFor } from "./lexicon.js";

export const LEXICONS: readonly Lexicon[] = [en, de].map(lexiconFor);

export const othersThan = (home: Lexicon): Lexicon[] => LEXICONS.filter((lexicon) => lexicon !== home);

const scoresOf = cachedByWord((key): Record<string, number> => eld.detect(key).getScores());

/** How much better a word's letters fit one language than another, from -1 to 1. Too rough to count alone. */
export function lean(key: string, to: Lexicon, from: Lexicon): number {
  const scores = scoresOf(key);
  return (scores[to.code] ?? 0) - (scores[from.code] ?? 0);
}
