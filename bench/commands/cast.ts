import { basename } from "node:path";
import { DEFAULT_SAMPLING, type Model, type Sampling } from "../core/model.js";
import type { Progress } from "../core/progress.js";
import { type RunInputs, SCRIPT } from "../core/run.js";
import type { Scenario } from "../core/scenario.js";
import type { Config } from "../importers/config.js";
import { listFiles } from "../importers/list-files.js";
import type { Persona } from "../importers/persona.js";
import { openDefaultModel, openModel, STARTER_MODEL } from "../models/open-model.js";
import type { ModelSettings } from "../models/settings.js";
import type { Cast } from "../simulate/stage.js";
import { wordingOf } from "../simulate/wording/index.js";
import { hashFiles } from "../validate/fixture-files.js";

/** Opens a model by its name; without one, the default. */
export type ModelOpener = (name: string | undefined, settings: ModelSettings) => Promise<Model>;

export const OPEN_MODEL: ModelOpener = (name, settings) =>
  name === undefined ? openDefaultModel(settings) : openModel(name, settings);

const DEFAULT_CONTEXT_SIZE = 12_288;
const DEFAULT_TIMEOUT_SECONDS = 600;
const USER_SAMPLING: Sampling = { ...DEFAULT_SAMPLING, maxTokens: 60 };

export async function openCast(config: Config, open: ModelOpener, progress: Progress): Promise<Cast> {
  const { model, userModel, concurrency = 1, threads } = config;
  const playsBoth = userModel === undefined || userModel === model;
  const settings: ModelSettings = {
    contextSize: config.contextSize ?? DEFAULT_CONTEXT_SIZE,
    timeoutSeconds: config.timeout ?? DEFAULT_TIMEOUT_SECONDS,
    lanes: concurrency * (playsBoth ? 2 : 1),
    threads,
    progress,
  };
  const character = await open(model, settings);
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

function addedInstructions(language: string, switches: Config["instructions"] = {}): string[] {
  const { instructions } = wordingOf(language);
  return (["language", "clock"] as const).filter((name) => switches[name] !== false).map((name) => instructions[name]);
}

/** Only a hash of each file is kept, since such files may hold secrets. */
function namedInputs({ inputs }: Config): RunInputs["named"] {
  if (!inputs) return undefined;
  const { files = [], labels = {} } = inputs;
  const sharesName = (file: string): boolean => files.filter((other) => basename(other) === basename(file)).length > 1;
  return Object.fromEntries([
    ...files.map((file, index) => [
      `${basename(file)}${sharesName(file) ? ` (${index + 1})` : ""}`,
      hashFiles(listFiles(file, /./)).slice(0, 16),
    ]),
    ...Object.entries(labels).map(([name, label]) => [name, `${label}`]),
  ]);
}

export function runInputs(config: Config, persona: Persona, scenarios: Scenario[], cast: Cast): RunInputs {
  const languages = Object.keys(persona.prompt);
  const user = cast.user?.identity;
  return {
    character: config.character ?? persona.name,
    prompt: persona.prompt,
    instructions: Object.fromEntries(languages.map((code) => [code, addedInstructions(code, config.instructions)])),
    clock: config.instructions?.clock === false ? "none" : "header",
    replyFormat: config.replyFormat ?? persona.replyFormat,
    model: cast.character.identity,
    sampling: { ...DEFAULT_SAMPLING, ...config.sampling },
    user: user
      ? {
          model: user,
          sampling: { ...USER_SAMPLING, ...config.userSampling },
          scriptedIn: user.name === STARTER_MODEL ? ["de"] : undefined,
        }
      : {},
    scenarios,
    named: namedInputs(config),
    seed: config.seed ?? 1,
  };
}
