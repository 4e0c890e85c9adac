import { lowerWords, wordPairs } from "../../core/text.js";
import { contentShare, styleMatch, styleOf } from "../../measure/style.js";
import { variety } from "../../measure/variety.js";
import type { Scored, Scorer, Signal } from "./types.js";

export const COUNTED_SIGNALS: readonly Pick<Signal, "code" | "name" | "dimension" | "range">[] = [
  { code: "D", name: "type-token ratio", dimension: "cognitive", range: [0, 1] },
  { code: "I", name: "information density", dimension: "cognitive", range: [0, 1] },
  { code: "Y", name: "linguistic sync", dimension: "social", range: [-1, 1] },
];

function count(code: string, { text, language, heard }: Scored): number | undefined {
  const words = lowerWords(text);
  if (words.length === 0) return undefined;
  if (code === "D") return variety(words);
  if (code === "I") return contentShare(words, language);
  return heard ? 2 * styleMatch(styleOf(text, language), styleOf(heard, language)) - 1 : undefined;
}

export const countedScorer: Scorer = async ({ code }, replies) => replies.map((reply) => count(code, reply));

/** The share of a text's word pairs that the other lacks. */
export function novelty(text: string, previous: string): number | undefined {
  const [pairs, known] = [wordPairs(text), new Set(wordPairs(previous))];
  return pairs.length > 0 ? pairs.filter((pair) => !known.has(pair)).length / pairs.length : undefined;
}
