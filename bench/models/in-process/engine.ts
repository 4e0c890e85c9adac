import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import type { Llama, LlamaModel } from "node-llama-cpp";
import { BenchError, messageOf } from "../../core/errors.js";
import { cachedJson } from "../../core/files.js";
import { hashOf } from "../../core/hash.js";
import { cachePath } from "../../core/paths.js";
import { fileState } from "../model-file.js";
import { ggufParts } from "../split-gguf.js";

export interface Engine {
  llama: Llama;
  version: string;
}

export class EngineMissing extends BenchError {
  override readonly name: string = "EngineMissing";
}

let started: Promise<Engine> | undefined;

async function start(): Promise<Engine> {
  try {
    const { getLlama, getModuleVersion } = await import("node-llama-cpp");
    // Its log goes to standard output, which belongs to --json. Failures still arrive as errors.
    const llama = await getLlama({ build: "never", skipDownload: true, progressLogs: false, logger: () => undefined });
    return { llama, version: `${await getModuleVersion()} (${llama.gpu || "cpu"})` };
  } catch (error) {
    throw new EngineMissing(
      `the in-process engine cannot be loaded (${messageOf(error)})`,
      "Install the optional dependency node-llama-cpp, or use --model ollama:NAME.",
    );
  }
}

/** The native library is loaded once for the process. */
export function engine(): Promise<Engine> {
  started ??= start();
  return started;
}

let queue: Promise<unknown> = Promise.resolve();

/** One request at a time, for all models. Replies that share a batch in this engine come out garbled, and no sooner. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

/** On a GPU, it leaves room for that many tokens of context, which a small one would otherwise fill with layers. */
export async function loadWeights(file: string, name: string, contextSize?: number): Promise<LlamaModel> {
  const { llama } = await engine();
  return llama
    .loadModel({
      modelPath: file,
      defaultContextSwaFullCache: true,
      gpuLayers: contextSize ? { fitContext: { contextSize } } : "auto",
    })
    .catch((error: unknown) => {
      const remedy = "Check that it is a complete GGUF file that fits in memory.";
      throw new BenchError(`cannot load ${name} (${messageOf(error)})`, remedy);
    });
}

/** SHA-256 of the file, or of its parts end to end, remembered until it is saved again: hashing gigabytes takes seconds. */
export function fileDigest(file: string): Promise<string> {
  const parts = ggufParts(file);
  return cachedJson(cachePath("digests", `${hashOf(parts.flatMap(fileState))}.json`), async () => {
    const hash = createHash("sha256");
    for (const part of parts) for await (const chunk of createReadStream(part)) hash.update(chunk);
    return hash.digest("hex");
  });
}
