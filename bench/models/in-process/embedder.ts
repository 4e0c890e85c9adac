import type { Token } from "node-llama-cpp";
import type { Embedder } from "../../core/model.js";
import { type Vector, weightedSum } from "../../stats/vectors.js";
import { modelFile } from "../model-file.js";
import type { ModelSettings } from "../settings.js";
import { threadCount } from "./cores.js";
import { engine, fileDigest, inTurn, loadWeights } from "./engine.js";

/** The default embedder was trained on 128 tokens, two of which mark the start and the end. */
const PIECE_TOKENS = 126;
const CONTEXT_TOKENS = 256;

export async function openInProcessEmbedder(name: string, settings: ModelSettings): Promise<Embedder> {
  const { llama, version } = await engine();
  const file = await modelFile(name, settings.progress, "embedder");
  const weights = await loadWeights(file, name);
  const threads = threadCount(settings, llama.cpuMathCores);
  const context = await weights.createEmbeddingContext({
    contextSize: CONTEXT_TOKENS,
    batchSize: CONTEXT_TOKENS,
    threads,
  });
  const { bos, shouldPrependBosToken } = weights.tokens;
  // The engine leaves the start token out for a Unigram tokenizer, which moves every vector.
  const start: Token[] = shouldPrependBosToken && bos !== null ? [bos] : [];

  const embedOne = async (text: string): Promise<Vector> => {
    const tokens = weights.tokenize(text.trim() || ".");
    const pieces = Array.from({ length: Math.max(1, Math.ceil(tokens.length / PIECE_TOKENS)) }, (_, piece) =>
      tokens.slice(piece * PIECE_TOKENS, (piece + 1) * PIECE_TOKENS),
    );
    const vectors: Vector[] = [];
    for (const piece of pieces) vectors.push((await context.getEmbeddingFor([...start, ...piece])).vector);
    return weightedSum(vectors, (index) => pieces[index]?.length || 1);
  };
  return {
    identity: { name, engine: "node-llama-cpp", engineVersion: version, digest: await fileDigest(file) },
    async embed(texts: readonly string[]): Promise<Vector[]> {
      const vectors: Vector[] = [];
      for (const text of texts) vectors.push(await inTurn(() => embedOne(text)));
      return vectors;
    },
    close: (): Promise<void> => weights.dispose(),
  };
}
