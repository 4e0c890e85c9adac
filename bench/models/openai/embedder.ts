import { text } from "node:stream/consumers";
import type { Embedder } from "../../core/model.js";
import { parsedAnswer } from "../json-endpoint.js";
import type { ModelSettings } from "../settings.js";
import { openAiServer } from "./server.js";

export async function openOpenAiEmbedder(model: string, settings: ModelSettings): Promise<Embedder> {
  const { endpoint, describe } = openAiServer(model, settings);
  const { name, engine, engineVersion, digest, address } = (await describe()).identity;
  return {
    identity: { name, engine, engineVersion, digest, address },
    embed: (input: readonly string[]): Promise<number[][]> =>
      endpoint.call("/embeddings", { model, input }, async ({ body }) => {
        const { data } = parsedAnswer<{ data: { index: number; embedding: number[] }[] }>(await text(body));
        return data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding);
      }),
    close: async (): Promise<void> => undefined,
  };
}
