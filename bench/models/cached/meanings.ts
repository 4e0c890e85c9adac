import type { Meanings } from "../../core/assessors.js";
import { unique } from "../../core/collections.js";
import { BenchError } from "../../core/errors.js";
import { hashOf } from "../../core/hash.js";
import type { Embedder } from "../../core/model.js";
import { unit, weightedSum } from "../../stats/vectors.js";
import { AnswerCache } from "./answer-cache.js";

const PIECE_CHARACTERS = 400;
const BATCH = 32;
/** Ends at a sentence if there is one, else at a word, else anywhere. */
const PIECE = new RegExp(
  [
    `.{1,${PIECE_CHARACTERS}}$`,
    `.{100,${PIECE_CHARACTERS}}[.!?…]\\s`,
    `.{1,${PIECE_CHARACTERS}}\\s`,
    `.{1,${PIECE_CHARACTERS}}`,
  ].join("|"),
  "gsu",
);

export function piecesOf(text: string): string[] {
  return (text.trim().match(PIECE) ?? ["."]).map((piece) => piece.trim()).filter(Boolean);
}

const packed = (vector: Float32Array): string => Buffer.from(vector.buffer).toString("base64");
const unpacked = (text: string): Float32Array => new Float32Array(Uint8Array.from(Buffer.from(text, "base64")).buffer);

export function cachedMeanings(embedder: Embedder, afresh: boolean): Meanings {
  const { name, ...model } = embedder.identity;
  const cache = new AnswerCache<string>("embeddings", model, afresh);
  return {
    name,
    key: hashOf(model),
    async vectorsOf(texts: readonly string[], take: number = 0): Promise<Float32Array[]> {
      const split = texts.map(piecesOf);
      const missing = unique(split.flat()).filter((piece) => cache.get([piece, take]) === undefined);
      for (let from = 0; from < missing.length; from += BATCH) {
        const batch = missing.slice(from, from + BATCH);
        const vectors = await embedder.embed(batch);
        for (const [index, piece] of batch.entries()) {
          const vector = vectors[index];
          if (!vector?.length || !Array.from(vector).every(Number.isFinite)) {
            throw new BenchError(
              `${name} returned no vector`,
              "Give --embed-model a model that is made for embeddings.",
            );
          }
          cache.set([piece, take], packed(unit(vector)));
        }
      }
      return split.map((pieces) => {
        const vectors = pieces.map((piece) => unpacked(cache.get([piece, take]) ?? ""));
        return unit(weightedSum(vectors, (index) => pieces[index]?.length ?? 0));
      });
    },
  };
}
