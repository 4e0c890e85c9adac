import { basename, resolve } from "node:path";
import type { HeldCase } from "../core/case.js";
import { DEFAULT_SAMPLING, type Sampling } from "../core/model.js";
import type { ClockMode, RunInputs, RunManifest } from "../core/run.js";
import type { Config } from "../importers/config.js";
import { listFiles } from "../importers/list-files.js";
import { STARTER_MODEL } from "../models/open-model.js";
import type { Cast } from "../simulate/stage.js";
import { wordingOf } from "../simulate/wording/index.js";
import { hashFiles } from "../validate/fixture-files.js";
import type { RunPlan } from "./run-plan.js";

const USER_SAMPLING: Sampling = { ...DEFAULT_SAMPLING, maxTokens: 60 };
/** Three sentences of action and dialogue outgrow the cap of a chat message, above all in German. */
const STORY_SAMPLING: Sampling = { ...USER_SAMPLING, maxTokens: 120 };

/** Until told otherwise, a bot is taken to see no clock, so that it is never judged against the wrong one. */
function clockOf({ clock, instructions, bot }: Config): ClockMode {
  return instructions?.clock === false ? "none" : (clock ?? (bot ? "none" : "header"));
}

function addedInstructions(language: string, config: Config): string[] {
  const { instructions } = wordingOf(language);
  const tellsLanguage = config.instructions?.language ?? !config.bot;
  return [
    ...(tellsLanguage ? [instructions.language] : []),
    ...(clockOf(config) === "header" && !config.bot ? [instructions.clock] : []),
  ];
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

function remediesOf({ remedies: { reinjectEvery, corrections = {} } = {} }: Config): RunInputs["remedies"] {
  const corrects = Object.keys(corrections).length > 0;
  if (!reinjectEvery && !corrects) return undefined;
  return { reinjectEvery: reinjectEvery || undefined, corrections: corrects ? corrections : undefined };
}

/** With whole paths, since a candidate may be started from another folder. */
export function localInputs({ persona, inputs }: Config): RunManifest["local"] {
  const whole = (file: string): string => resolve(file);
  return {
    persona:
      typeof persona === "object"
        ? Object.fromEntries(Object.entries(persona).map(([language, file]) => [language, whole(file)]))
        : persona && whole(persona),
    inputs: inputs && { ...inputs, files: inputs.files?.map(whole) },
  };
}

export function heldCases({ config, cases }: RunPlan): HeldCase[] | undefined {
  const held = cases.map(({ was, description, ...one }) => {
    const last = one.history.at(-1);
    const time = one.time ?? (last?.role === "user" ? last.time : undefined);
    return {
      ...one,
      time,
      instructions: addedInstructions(one.language, time ? config : { ...config, clock: "none" }),
    };
  });
  return held.length > 0 ? held : undefined;
}

export function runInputs({ config, persona, facts, provocations, scenarios, memory }: RunPlan, cast: Cast): RunInputs {
  const languages = Object.keys(persona.prompt);
  const user = cast.user?.identity;
  return {
    character: config.character ?? persona.name,
    prompt: persona.prompt,
    instructions: Object.fromEntries(languages.map((code) => [code, addedInstructions(code, config)])),
    facts,
    provocations,
    clock: clockOf(config),
    timezone:
      clockOf(config) === "real" ? (config.timezone ?? Intl.DateTimeFormat().resolvedOptions().timeZone) : undefined,
    memory,
    remedies: remediesOf(config),
    replyFormat: config.replyFormat ?? persona.replyFormat,
    model: cast.character.identity,
    growingContext: (!config.bot && config.contextSize === undefined) || undefined,
    slidingWindow: (!config.bot && config.slidingWindow) || undefined,
    sampling: { ...DEFAULT_SAMPLING, ...config.sampling },
    user: user
      ? {
          model: user,
          sampling: {
            ...(scenarios.some(({ story }) => story) ? STORY_SAMPLING : USER_SAMPLING),
            ...config.userSampling,
          },
          scriptedIn: user.name === STARTER_MODEL ? ["de"] : undefined,
        }
      : {},
    scenarios,
    named: namedInputs(config),
    seed: config.seed ?? 1,
  };
}
