import { existsSync } from "node:fs";
import { latestRules, type WrittenRule } from "../core/rule.js";
import type { RunManifest } from "../core/run.js";
import type { LoadedConfig } from "../importers/config.js";
import { personaRules } from "../importers/persona.js";
import { isRun, openRun } from "../store/stored-run.js";
import { type CommonOptions, configOf, withStoredSettings } from "./options.js";

/** A persona that only the config names may be gone by now, which need not stop a command that does not play it. */
function rulesAtHand({ persona, source }: LoadedConfig, named: boolean): WrittenRule[] {
  const files = typeof persona === "string" ? [persona] : Object.values(persona ?? {});
  return persona && (named || !source || files.every(existsSync)) ? personaRules(persona) : [];
}

/**
 * The config with every rule that holds: its own, its persona's, and those of the stored runs, which are given newest
 * first. `needsPersona`: a persona file that is missing is an error.
 */
export function withRules(config: LoadedConfig, runs: readonly RunManifest[], needsPersona: boolean): LoadedConfig {
  const stored = runs.map(({ rules }) => rules);
  return { ...config, rules: latestRules(config.rules, rulesAtHand(config, needsPersona), ...stored) };
}

/** For logs and runs that are read together. Logs hold no rules, so they need the persona. */
export function withRulesFor(config: LoadedConfig, sources: readonly string[], named: boolean): LoadedConfig {
  const runs = sources.filter(isRun).map((path) => openRun(path).manifest);
  runs.sort((a, b) => (a.startedAt < b.startedAt ? 1 : -1));
  return withRules(config, runs, named || runs.length < sources.length);
}

/** The settings under which `score` measures these sources. A single run brings its own gates and options. */
export function settingsFor(sources: readonly string[], options: CommonOptions): LoadedConfig {
  const manifests = sources.length === 1 ? sources.filter(isRun).map((path) => openRun(path).manifest) : [];
  return withRulesFor(withStoredSettings(configOf(options), manifests), sources, Boolean(options.persona));
}
