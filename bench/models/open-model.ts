import type { BotSettings } from "../core/bot.js";
import { BenchError } from "../core/errors.js";
import type { ChatRequest, Embedder, Model } from "../core/model.js";
import { keyRemover } from "./secrets.js";
import type { ModelSettings } from "./settings.js";

/** Chosen for its German. */
export const DEFAULT_MODEL = "hf:Qwen/Qwen3-4B-GGUF/Qwen3-4B-Q4_K_M.gguf";
/** Stands in when the hub refuses the default. Usable in English, weak in German. */
export const STARTER_MODEL = "hf:HuggingFaceTB/SmolLM2-360M-Instruct";

export const DEFAULT_EMBEDDER = "hf:sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

function serverAndModel(name: string): [server?: string, model?: string] {
  const [, server, model] = /^(ollama|openai):(.*)$/.exec(name) ?? [];
  if (server && !model)
    throw new BenchError(`no model follows ${server}:`, `Write it like ${server}:qwen3:4b-instruct.`);
  return [server, model];
}

function withoutKeys(served: Model, settings: ModelSettings): Model {
  const { chat } = served;
  const removeKeys = keyRemover(settings);
  return Object.assign(served, { chat: (request: ChatRequest) => chat(request).then(removeKeys) });
}

/** Each engine is imported only when a model needs it. */
export async function openModel(name: string, settings: ModelSettings): Promise<Model> {
  const [server, model = name] = serverAndModel(name);
  if (server === "ollama")
    return withoutKeys(await (await import("./ollama/chat-model.js")).openOllamaModel(model, settings), settings);
  if (server === "openai")
    return withoutKeys(await (await import("./openai/chat-model.js")).openOpenAiModel(model, settings), settings);
  return (await import("./in-process/chat-model.js")).openInProcessModel(model, settings);
}

export async function openBot(bot: BotSettings, settings: ModelSettings): Promise<Model> {
  if (!bot.module === !bot.url) throw new BenchError("a bot is either a module or a url", "Give one of the two.");
  const opened = bot.module
    ? await (await import("./bot/module-bot.js")).openModuleBot(bot.module, bot.version ?? "", settings)
    : (await import("./bot/http-bot.js")).openHttpBot(bot, settings);
  return { ...opened, probes: bot.probes };
}

export async function openEmbedder(name: string, settings: ModelSettings): Promise<Embedder> {
  const [server, model = name] = serverAndModel(name);
  if (server === "ollama") return (await import("./ollama/embedder.js")).openOllamaEmbedder(model, settings);
  if (server === "openai") return (await import("./openai/embedder.js")).openOpenAiEmbedder(model, settings);
  return (await import("./in-process/embedder.js")).openInProcessEmbedder(model, settings);
}

/** For a user who named no model: the default, or the starter when the hub will not hand it out or only the starter is there offline. */
export async function openDefaultModel(settings: ModelSettings): Promise<Model> {
  const [{ HubRefusal, Offline }, { isConverted }] = await Promise.all([
    import("./hub-request.js"),
    import("./model-file.js"),
  ]);
  try {
    return await openModel(DEFAULT_MODEL, settings);
  } catch (error) {
    if (!(error instanceof HubRefusal) || (error instanceof Offline && !isConverted(STARTER_MODEL))) throw error;
    settings.progress.say(`The default model ${DEFAULT_MODEL} cannot be had: ${error.why}.`);
    settings.progress.say(`Going on with the starter, ${STARTER_MODEL}, which is weak in German.`);
    return openModel(STARTER_MODEL, settings);
  }
}
