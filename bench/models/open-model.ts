import { BenchError } from "../core/errors.js";
import type { Model } from "../core/model.js";
import type { ModelSettings } from "./settings.js";

/** Chosen for its German. */
export const DEFAULT_MODEL = "hf:Qwen/Qwen3-4B-GGUF/Qwen3-4B-Q4_K_M.gguf";
/** Stands in when the hub refuses the default. Usable in English, weak in German. */
export const STARTER_MODEL = "hf:HuggingFaceTB/SmolLM2-360M-Instruct";

/** Each engine is imported only when a model needs it. */
export async function openModel(name: string, settings: ModelSettings): Promise<Model> {
  if (name === "ollama:") throw new BenchError("no model follows ollama:", "Write it like ollama:qwen3:4b.");
  if (name.startsWith("ollama:")) {
    const { openOllamaModel } = await import("./ollama/chat-model.js");
    return openOllamaModel(name.slice("ollama:".length), settings);
  }
  const { openInProcessModel } = await import("./in-process/chat-model.js");
  return openInProcessModel(name, settings);
}

/** For a user who named no model: the default, or the starter when the hub will not hand the default out. */
export async function openDefaultModel(settings: ModelSettings): Promise<Model> {
  const { HubRefusal } = await import("./hub.js");
  try {
    return await openModel(DEFAULT_MODEL, settings);
  } catch (error) {
    if (!(error instanceof HubRefusal)) throw error;
    settings.progress.say(`The default model ${DEFAULT_MODEL} cannot be had: ${error.why}.`);
    settings.progress.say(`Going on with the starter, ${STARTER_MODEL}, which is weak in German.`);
    return openModel(STARTER_MODEL, settings);
  }
}
