import type { Meanings } from "../../core/assessors.js";
import { centroid, cosine, dot, weightedSum } from "../../stats/vectors.js";
import { inRange } from "./aggregate.js";
import type { Scored, Scorer, Signal } from "./types.js";

export const PERSONA_DRIFT = "K";
/** Puts the mean low example at a tenth of the range and the mean high one at nine tenths. */
const STEEPNESS = 2 * Math.log(9);

type Projection = (vector: Float32Array) => number;

async function projectionOf(
  { examples }: Signal,
  language: string,
  meanings: Meanings,
): Promise<Projection | undefined> {
  const own = examples.filter((pair) => pair.language === language);
  if (own.length === 0) return undefined;
  const poles = async (pairs: Signal["examples"]): Promise<Float32Array[]> => [
    centroid(await meanings.vectorsOf(pairs.map(({ low }) => low))),
    centroid(await meanings.vectorsOf(pairs.map(({ high }) => high))),
  ];
  // Every language shapes the direction, which evens out topics. The scale is this language's own.
  const axis = weightedSum(await poles(examples), (pole) => (pole === 0 ? -1 : 1));
  const [low = 0, high = 0] = (await poles(own)).map((pole) => dot(pole, axis));
  if (high <= low) return undefined;
  return (vector) => 1 / (1 + Math.exp(-STEEPNESS * ((dot(vector, axis) - low) / (high - low) - 0.5)));
}

/** Every signal comes from the same embedding of a reply, which the cache holds after the first. */
export function anchorScorer(meanings: Meanings): Scorer {
  const projections = new Map<string, Promise<Projection | undefined>>();
  const shareOf = async (
    signal: Signal,
    { language, persona, opening = [] }: Scored,
    vector: Float32Array,
  ): Promise<number | undefined> => {
    if (signal.code === PERSONA_DRIFT) {
      const references = await meanings.vectorsOf([persona ?? "", ...opening].filter(Boolean));
      return references.length > 0 ? Math.min(1, 1 - cosine(vector, centroid(references))) : undefined;
    }
    const key = `${signal.code} ${language}`;
    if (!projections.has(key)) projections.set(key, projectionOf(signal, language, meanings));
    return (await projections.get(key))?.(vector);
  };
  const embedded = new WeakMap<readonly Scored[], Float32Array[]>();
  return async (signal, replies, take) => {
    const vectors =
      (!take && embedded.get(replies)) ||
      (await meanings.vectorsOf(
        replies.map(({ text }) => text),
        take,
      ));
    if (!take) embedded.set(replies, vectors);
    const values: (number | undefined)[] = [];
    for (const [index, reply] of replies.entries()) {
      const share = await shareOf(signal, reply, vectors[index] ?? new Float32Array());
      values.push(share === undefined ? undefined : inRange(signal, share));
    }
    return values;
  };
}
