import { existsSync } from "node:fs";
import { groupBy } from "../core/collections.js";
import { BenchError } from "../core/errors.js";
import { type RunInputs, SCRIPT } from "../core/run.js";
import { LOCAL_SERVER } from "../core/shown-url.js";
import type { LoadedConfig } from "../importers/config.js";
import { MissingPromptError, type Persona } from "../importers/persona.js";
import { wordingOf } from "../simulate/wording/index.js";
import type { StoredRun } from "../store/stored-run.js";
import { withStoredSettings } from "./options.js";

/** What the bench did around a bare model does not carry over to a bot, nor the other way. */
export const isSameKind = ({ bot }: LoadedConfig, { model }: RunInputs): boolean => !bot === !model.product;

function subjectSettings(config: LoadedConfig, { manifest: { inputs, local } }: StoredRun): LoadedConfig {
  const { instructions, remedies } = config;
  const toldLanguage = Object.entries(inputs.instructions).some(([language, added]) =>
    added.includes(wordingOf(language).instructions.language),
  );
  const personaFiles = typeof local?.persona === "string" ? [local.persona] : Object.values(local?.persona ?? {});
  return {
    persona: config.persona ?? (personaFiles.every(existsSync) ? local?.persona : undefined),
    clock: config.clock ?? (instructions?.clock && inputs.clock === "none" ? undefined : inputs.clock),
    instructions: { language: toldLanguage, ...instructions },
    memory: config.memory ?? inputs.memory,
    remedies: { ...inputs.remedies, ...remedies },
    sampling: { ...inputs.sampling, ...config.sampling },
    contextSize: config.contextSize ?? (inputs.growingContext ? undefined : inputs.model.contextSize || undefined),
    slidingWindow: config.slidingWindow ?? inputs.slidingWindow,
  };
}

/** The config, with all that it leaves open as the baseline had it, so that only what was changed differs. */
export function inheriting(config: LoadedConfig, baseline: StoredRun): LoadedConfig {
  const { manifest, path } = baseline;
  const { model, user, seed, timezone } = manifest.inputs;
  // A stored run is data. It may not choose code to run, or another machine to send a key to.
  if (model.product && !config.bot && !config.model)
    throw new BenchError(`this baseline tested the bot ${model.name}`, "Name the candidate with --bot.", {
      file: path,
    });
  const storedUrl = model.baseUrl ?? user.model?.baseUrl;
  return {
    ...withStoredSettings(config, [manifest]),
    ...(isSameKind(config, manifest.inputs) && subjectSettings(config, baseline)),
    model: config.model ?? (config.bot ? undefined : model.name),
    baseUrl: config.baseUrl ?? (LOCAL_SERVER.test(storedUrl ?? "") ? storedUrl : undefined),
    userModel: config.replayUser ? SCRIPT : (config.userModel ?? user.model?.name ?? SCRIPT),
    userSampling: { ...user.sampling, ...config.userSampling },
    inputs: config.inputs ?? manifest.local?.inputs,
    timezone: config.timezone ?? timezone,
    seed: config.seed ?? seed,
  };
}

/** The persona as the baseline stored it, for when its file is not at hand. */
export function storedPersona({ manifest: { inputs }, path }: StoredRun, languages: readonly string[]): Persona {
  const persona: Persona = { prompt: {}, probes: {} };
  for (const language of languages) {
    const prompt = inputs.prompt[language];
    if (prompt === undefined)
      throw new MissingPromptError(`this baseline has no prompt for "${language}"`, "Give --persona.", { file: path });
    const rules = inputs.scenarios
      .flatMap((scenario) => (scenario.language === language ? (scenario.sessions ?? []) : []))
      .flatMap(({ steps }) => steps.flatMap(({ probe }) => (probe?.kind === "rule" ? probe : [])));
    const probes = [...groupBy(rules, ({ ask }) => ask)].map(([ask, [first]]) => ({ ask, options: first?.options }));
    persona.prompt[language] = prompt;
    persona.probes = { ...persona.probes, [language]: probes };
  }
  return persona;
}
