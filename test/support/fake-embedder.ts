import { seededRandom } from "../../bench/core/random.js";
import { bundledPairs } from "../../bench/importers/bundled-pairs.js";

const PARAPHRASES = new Map(
  ["dev", "held-out"].flatMap((set) => bundledPairs("embedder", `${set}.jsonl`)).map(({ same, text }) => [same, text]),
);

export function randomVector(text) {
  const random = seededRandom(text);
  return Array.from({ length: 256 }, () => random() - 0.5);
}

/** Knows the bundled paraphrases, and finds all other texts unrelated. */
export const knowingVector = (text) => randomVector(PARAPHRASES.get(text) ?? text);

/** Options for a command. `digest` keeps the cached vectors of different fakes apart. */
export function withEmbedder(digest, vectorOf) {
  const embedded = [];
  const embedder = {
    identity: { name: "fake", engine: "fake", engineVersion: "1", digest },
    embed: async (texts) => embedded.push(...texts) && texts.map(vectorOf),
    close: async () => undefined,
  };
  return { embedded, openEmbedder: async () => embedder, force: true };
}
