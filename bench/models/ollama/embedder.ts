import { Ollama } from "ollama";
import type { Embedder } from "../../core/model.js";
import { callServer } from "../http.js";
import type { ModelSettings } from "../settings.js";
import { describeServedModel } from "./describe.js";
import { ollamaHost } from "./host.js";

export async function openOllamaEmbedder(model: string, settings: ModelSettings): Promise<Embedder> {
  const host = ollamaHost(process.env.OLLAMA_HOST);
  const { name, engine, engineVersion, digest } = (await describeServedModel(model, host, settings)).identity;
  return {
    identity: { name, engine, engineVersion, digest },
    embed: (texts: readonly string[]): Promise<number[][]> =>
      callServer(`Ollama at ${host}`, settings, async ({ fetch }) => {
        const { embeddings } = await new Ollama({ host, fetch }).embed({ model, input: [...texts], truncate: false });
        return embeddings;
      }),
    close: async (): Promise<void> => undefined,
  };
}
