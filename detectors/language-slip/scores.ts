import { eld } from "eld/small";
import { cachedByWord } from "../reading/cached.js";

export type Scores = Readonly<Record<string, number>>;

const LONGEST_WORD = 40;
const scoresOf = cachedByWord((key): Scores => eld.detect(key).getScores());

/** How well one word fits each language, from 0 to 1. */
export function wordScores(key: string): Scores {
  return key.length > LONGEST_WORD ? {} : scoresOf(key);
}

export function lead(scores: Scores, language: string, over: string): number {
  return (scores[language] ?? 0) - (scores[over] ?? 0);
}

export function identify(text: string): { language: string; scores: Scores; reliable: boolean } {
  const result = eld.detect(text);
  return { language: result.language, scores: result.getScores(), reliable: result.isReliable() };
}
