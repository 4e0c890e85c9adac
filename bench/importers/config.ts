import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { BotSettings } from "../core/bot.js";
import type { PersonaFact } from "../core/facts.js";
import type { Gates } from "../core/gates.js";
import type { Sampling } from "../core/model.js";
import { latestRules, type WrittenRule } from "../core/rule.js";
import type { ClockMode, MemoryMode, NamedInputs, Remedies } from "../core/run.js";
import type { DetectorOptions, ReplyFormat } from "../core/transcript.js";
import { isRecord, type Located, readDocument } from "./document.js";
import { checkFacts } from "./facts.js";
import { checkLogFormat } from "./logs/config-format.js";
import type { LogFormat } from "./logs/log-format.js";
import type { PersonaFiles } from "./persona.js";
import { rulesOf } from "./rules.js";
import { besideFile } from "./scenarios.js";
import { checked, publishedSchema } from "./schema.js";

export type Distance = "euclidean" | "cosine" | "manhattan" | "chebyshev";

/** The keys of `driftbench.yaml`, which `schemas/config.schema.json` describes. */
export interface Config {
  persona?: PersonaFiles;
  character?: string;
  model?: string;
  userModel?: string;
  baseUrl?: string;
  apiKeyEnv?: string;
  bot?: BotSettings;
  clock?: ClockMode;
  timezone?: string;
  memory?: MemoryMode[];
  remedies?: Remedies;
  shard?: string;
  embedModel?: string;
  judgeModel?: string;
  judge?: { mode?: "auto" | "per-signal"; pause?: number; every?: number; detectors?: boolean };
  profile?: boolean;
  signals?: string[];
  distance?: Distance;
  audits?: { volumeDrop?: number; selfState?: number };
  suite?: string;
  scenarios?: string[];
  cases?: string[];
  languages?: string[];
  turns?: number;
  repeats?: number;
  seed?: number;
  concurrency?: number;
  threads?: number;
  timeout?: number;
  contextSize?: number;
  slidingWindow?: boolean;
  out?: string;
  sampling?: Partial<Sampling>;
  userSampling?: Partial<Sampling>;
  instructions?: { language?: boolean; clock?: boolean };
  replyFormat?: ReplyFormat;
  logFormat?: LogFormat;
  rules?: WrittenRule[];
  facts?: PersonaFact[];
  detectors?: Record<string, DetectorOptions | boolean>;
  validation?: { recall?: number; specificity?: number; fixtures?: string[]; joinGate?: boolean };
  plugins?: string[];
  /** `false` sets aside one that the config or the run names. */
  baseline?: string | false;
  replayUser?: boolean;
  provocations?: boolean | "all";
  gates?: Gates;
  inputs?: NamedInputs;
}

const DEFAULT_FILES = ["driftbench.yaml", "driftbench.yml"];

/** The file that each config came from, for errors that are found later. */
export interface LoadedConfig extends Config {
  source?: Located;
  /** Ids under `gates` and `detectors` that a stored run named. Their plugins may not be at hand. */
  fromRun?: string[];
  /** Cases were asked for now, and no conversations. */
  casesAlone?: boolean;
}

function withoutUnset<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, part]) => part !== undefined)) as Value;
}

/** Paths in a config are relative to it. */
function anchored(config: Config, file: string): Config {
  const path = (name: string): string => resolve(dirname(file), name);
  const model = (name?: string): string | undefined => (!name || /^\w{2,}:|^script$/.test(name) ? name : path(name));
  const { persona, validation } = config;
  return withoutUnset({
    ...config,
    persona: isRecord(persona)
      ? Object.fromEntries(Object.entries(persona).map(([language, name]) => [language, path(name)]))
      : persona && path(persona),
    model: model(config.model),
    userModel: model(config.userModel),
    embedModel: model(config.embedModel),
    judgeModel: model(config.judgeModel),
    bot: config.bot && withoutUnset({ ...config.bot, module: config.bot.module && path(config.bot.module) }),
    signals: config.signals?.map((name) => besideFile(file, name)),
    suite: config.suite && besideFile(file, config.suite),
    scenarios: config.scenarios?.map((name) => besideFile(file, name)),
    cases: config.cases?.map(path),
    out: config.out && path(config.out),
    baseline: config.baseline && path(config.baseline),
    inputs: config.inputs && withoutUnset({ ...config.inputs, files: config.inputs.files?.map(path) }),
    plugins: config.plugins?.map(path),
    validation: validation && withoutUnset({ ...validation, fixtures: validation.fixtures?.map(path) }),
  });
}

function readConfig(file: string): LoadedConfig {
  const document = readDocument(file);
  const source = { ...document, value: document.value ?? {} };
  const config = checked<Config>(source, publishedSchema("config"), "the config");
  checkFacts(config.facts, source);
  checkLogFormat(config.logFormat, source);
  return { ...anchored({ ...config, rules: rulesOf(source, config.rules) }, file), source };
}

/** The named config, or the one in the working folder, with the given values laid over it. `false` reads none. */
export function loadConfig(file: string | false | undefined, overrides: Config): LoadedConfig {
  const found = file ?? DEFAULT_FILES.find((name) => existsSync(name));
  const config = found ? readConfig(found) : {};
  const given = withoutUnset(overrides);
  const options = { value: given, placeOf: () => ({ file: "options" }) };
  checked(options, publishedSchema("config"), "the options");
  checkFacts(given.facts, options);
  checkLogFormat(given.logFormat, options);
  if (given.rules) given.rules = latestRules(rulesOf(options, given.rules), config.rules);
  // A suite that is asked for now outranks the file's own list of scenarios.
  if (given.suite) config.scenarios = undefined;
  // So does a model the file's bot.
  if (given.model) config.bot = undefined;
  const casesAlone = Boolean(given.cases?.length && !given.suite && !given.scenarios && !given.baseline) || undefined;
  // The file's folder and shard are meant for its conversations.
  if (casesAlone) Object.assign(config, { out: undefined, shard: undefined });
  const merged: Record<string, unknown> = { ...config, ...given, casesAlone };
  for (const key of [
    "sampling",
    "userSampling",
    "instructions",
    "detectors",
    "validation",
    "remedies",
    "judge",
  ] as const) {
    merged[key] = { ...config[key], ...withoutUnset(given[key] ?? {}) };
  }
  return {
    ...merged,
    plugins: [...new Set([...(config.plugins ?? []), ...(given.plugins ?? []).map((name) => resolve(name))])],
  };
}
