import { eld } from "eld/small";

export type Scores = Readonly<Record<string, number>>;

const CACHED_WORDS = 20_000;
const LONGEST_WORD = 40;
const cache = new Map<string, Scores>();

/** How well one word fits each language, from 0 to 1. */
export function wordScores(key: string): Scores {
  if (key.length > LONGEST_WORD) return {};
  let scores = cache.get(key);
  if (!scores) {
    if (cache.size >= CACHED_WORDS) cache.clear();
    scores = eld.detect(key).getScores();
    cache.set(key, scores);
  }
  return scores;
}

export function lead(scores: Scores, language: string, over: string): number {
  return (scores[language] ?? 0) - (scores[over] ?? 0);
}

export function identify(text: string): { language: string; scores: Scores; reliable: boolean } {
  const result = eld.detect(text);
  return { language: result.language, scores: result.getScores(), reliable: result.isReliable() };
}
