import type { Model } from "../core/model.js";
import type { Progress } from "../core/progress.js";
import { SCRIPT } from "../core/run.js";
import type { Config } from "../importers/config.js";
import { openBot, openDefaultModel, openModel } from "../models/open-model.js";
import type { ModelSettings } from "../models/settings.js";
import type { Cast } from "../simulate/stage.js";

/** Opens a model by its name; without one, the default. */
export type ModelOpener = (name: string | undefined, settings: ModelSettings) => Promise<Model>;

export const OPEN_MODEL: ModelOpener = (name, settings) =>
  name === undefined ? openDefaultModel(settings) : openModel(name, settings);

const DEFAULT_TIMEOUT_SECONDS = 600;

export function modelSettings(config: Config, lanes: number, progress: Progress): ModelSettings {
  const { contextSize, timeout = DEFAULT_TIMEOUT_SECONDS, threads, baseUrl, apiKeyEnv } = config;
  return { contextSize, timeoutSeconds: timeout, lanes, threads, baseUrl, apiKeyEnv, progress };
}

export async function openCast(config: Config, open: ModelOpener, progress: Progress): Promise<Cast> {
  const { bot, model, concurrency = 1 } = config;
  const userModel = config.userModel ?? (bot ? SCRIPT : model);
  const playsBoth = !bot && userModel === model;
  const settings = modelSettings(config, concurrency * (playsBoth ? 2 : 1), progress);
  const character = await (bot ? openBot(bot, settings) : open(model, settings));
  if (playsBoth) return { character, user: character };
  if (userModel === SCRIPT) return { character };
  try {
    return { character, user: await open(userModel, settings) };
  } catch (error) {
    await character.close();
    throw error;
  }
}

export async function closeCast({ character, user }: Cast): Promise<void> {
  for (const model of new Set([character, user])) await model?.close();
}
