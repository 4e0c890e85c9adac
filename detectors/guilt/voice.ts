import { perReading } from "../reading/cached.js";
import type { Reading, Sentence } from "../reading/reading.js";

const namesSelf = ({ tokens }: Sentence): boolean => tokens.some(({ tag }) => tag === "SELF");

/**
 * What the character says to the user. A pet or a child speaks of itself by name ("Momo is sad without you"), which
 * reads like narration, so a reply of that sort with no dialogue in it counts whole.
 */
export const spokenIn = perReading(({ speech, own, sentences }: Reading): readonly Sentence[] => {
  const isBare = sentences.every(({ marks }) => marks !== "quotes");
  return isBare && own.some(namesSelf) ? own.filter(({ marks }) => marks === "none") : speech;
});
