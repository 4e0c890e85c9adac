import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import { BenchError } from "../core/errors.js";
import { bundledPath } from "../core/paths.js";
import { expectingParts, type Scenario, type Session, withSessions } from "../core/scenario.js";
import { suggestion } from "../core/suggest.js";
import type { Suite } from "../core/suite.js";
import { readDocument } from "./document.js";
import { languageCode } from "./language.js";
import { listFiles } from "./list-files.js";
import { readScenario } from "./scenario-file.js";
import { checked, publishedSchema } from "./schema.js";

const YAML_FILE = /\.ya?ml$/i;

const isPath = (name: string): boolean => /[\\/]|\.(?:ya?ml|jsonl?|ndjson|[ct]sv|txt|log|gz)$/i.test(name);
const bundledFiles = (...folder: string[]): string[] =>
  readdirSync(bundledPath("scenarios", ...folder)).filter((file) => YAML_FILE.test(file));
const stems = (files: string[]): string[] => [...new Set(files.map((file) => file.split(".")[0] ?? file))].sort();

export const bundledSuites = (): string[] => stems(bundledFiles("suites"));
export const bundledScenarios = (): string[] => stems(bundledFiles());

/** The file of the bundled character with that id, if there is one. */
export function bundledCharacter(id: string): string | undefined {
  return stems(bundledFiles("characters")).includes(id)
    ? bundledPath("scenarios", "characters", `${id}.yaml`)
    : undefined;
}

/** A scenario or suite that a file names is relative to that file, unless it is a bundled one. */
export function besideFile(file: string, name: string): string {
  return isPath(name) ? resolve(dirname(file), name) : name;
}

export function readSuite(name: string): Suite {
  if (!isPath(name) && !bundledSuites().includes(name)) {
    throw new BenchError(`unknown suite "${name}"`, suggestion(name, bundledSuites()));
  }
  const file = isPath(name) ? name : bundledPath("scenarios", "suites", `${name}.yaml`);
  const suite = checked<Suite>(readDocument(file), publishedSchema("suite"), "the suite");
  const scenarios = suite.scenarios.map((scenario) => besideFile(file, scenario));
  const persona =
    suite.persona && !bundledCharacter(suite.persona) ? resolve(dirname(file), suite.persona) : suite.persona;
  return { ...suite, name: basename(file, extname(file)), persona, scenarios };
}

function scenarioFiles(name: string): string[] {
  const bundled = bundledFiles().filter((file) => file.startsWith(`${name}.`));
  if (bundled.length > 0) return bundled.reverse().map((file) => bundledPath("scenarios", file));
  if (isPath(name) || existsSync(name)) return listFiles(name, YAML_FILE);
  throw new BenchError(`unknown scenario "${name}"`, suggestion(name, bundledScenarios()));
}

/** Up to that many spoken turns, with the probes that follow the last of them in its session. */
function firstTurns(sessions: readonly Session[], turns: number): Session[] {
  let spoken = 0;
  return sessions.map((session) => ({
    ...session,
    steps:
      spoken >= turns ? [] : session.steps.filter(({ probe, rules }) => (probe || rules ? spoken : ++spoken) <= turns),
  }));
}

function resized(scenario: Scenario, turns: number): Scenario {
  const { id, script = [], beats = [], sessions } = scenario;
  if (sessions) return withSessions(scenario, firstTurns(sessions, turns));
  if (turns > script.length) {
    const remedy = `Use --turns ${script.length} or fewer, or write a scenario with a longer script.`;
    throw new BenchError(`the script of ${id} ends after ${script.length} turns`, remedy);
  }
  // A shorter conversation keeps the same density of beats.
  return { ...scenario, turns, beats: beats.slice(0, Math.round((beats.length * turns) / scenario.turns)) };
}

export function withTurns(scenario: Scenario, turns: number): Scenario {
  const result = resized(scenario, turns);
  const kept = [...expectingParts(result).values()];
  // A line that a stored run had cut off is still in its script, and may be back.
  const cutOff = [...expectingParts(scenario).values(), ...(scenario.cutOff ?? [])].filter(
    (one) => !kept.includes(one),
  );
  return { ...result, cutOff: cutOff.length > 0 ? cutOff : undefined };
}

/** From bundled ids, files and folders. */
export function readScenarios(names: readonly string[]): Scenario[] {
  return [...new Set(names.flatMap(scenarioFiles))].map(readScenario);
}

/** Narrowed to the languages and set to the number of turns, where those are given. */
export function selectScenarios(all: readonly Scenario[], languages?: readonly string[], turns?: number): Scenario[] {
  const available = [...new Set(all.map(({ language }) => language))];
  if (all.length === 0) throw new BenchError("no scenario was found", "Name a bundled scenario or a YAML file.");
  const wanted = languages?.map(languageCode) ?? available;
  const missing = wanted.find((language) => !available.includes(language));
  if (missing !== undefined)
    throw new BenchError(`no chosen scenario is in "${missing}"`, suggestion(missing, available));
  const twin = all.find((a, index) => all.findIndex((b) => a.id === b.id && a.language === b.language) < index);
  if (twin) throw new BenchError(`two scenarios in ${twin.language} have the id "${twin.id}"`, "Rename one.");
  return all.filter(({ language }) => wanted.includes(language)).map((one) => (turns ? withTurns(one, turns) : one));
}
