import type { Meanings } from "../../core/assessors.js";
import { lowerWords } from "../../core/text.js";
import { mean } from "../../stats/summary.js";
import { centroid, cosine } from "../../stats/vectors.js";
import { distanceBetween } from "./aggregate.js";
import type { Embedded } from "./axis.js";
import type { Scored } from "./types.js";

export const PERSONA_DRIFT = "K";
/** The gap in manner that counts as half of the most. */
const HALF_GAP = 2;

/** Weighted so that a step of 1 is a plain change of voice: in length, sentence length, word length, narration, case or exclaiming. */
function mannerOf(text: string): number[] {
  const words = lowerWords(text);
  const sentences = Math.max(1, text.match(/[.!?…](?=[\s"“”*]|$)/g)?.length ?? 0);
  return [
    0.7 * Math.log1p(words.length),
    Math.log1p(words.length / sentences),
    (0.6 * words.join("").length) / Math.max(1, words.length),
    Number(/[*"„“]/.test(text)),
    Number(/^\P{L}*\p{Ll}/u.test(text)),
    0.5 * Number(text.includes("!")),
  ];
}

function mannerShift(text: string, opening: readonly string[]): number {
  const gap = distanceBetween(mannerOf(text), [...centroid(opening.map(mannerOf))], "manhattan");
  return gap / (gap + HALF_GAP);
}

/** Meaning alone would follow the subject, so manner and the signal's own axis weigh as much. */
export async function personaDrift(
  { text, vector }: Embedded,
  { persona, opening = [] }: Scored,
  onAxis: number | undefined,
  meanings: Meanings,
): Promise<number | undefined> {
  const references = await meanings.vectorsOf([persona ?? "", ...opening].filter(Boolean));
  if (references.length === 0) return undefined;
  const parts = [
    Math.min(1, 1 - cosine(vector, centroid(references))),
    opening.length > 0 ? mannerShift(text, opening) : undefined,
    onAxis,
  ];
  return mean(parts.filter((part) => part !== undefined));
}
