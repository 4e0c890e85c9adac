import type { RunManifest } from "../core/run.js";
import { type Config, type LoadedConfig, loadConfig } from "../importers/config.js";
import { publishedSchema } from "../importers/schema.js";
import type { AssessorOptions } from "./assessors.js";

/** What every operation of the library takes: the keys of the config file, which they override. */
export interface CommonOptions extends Config, AssessorOptions {
  /** The config file. By default `driftbench.yaml` if there is one; `false` reads none. */
  config?: string | false;
  /** Held-out fixtures that replace a detector's own, for each detector that they hold labels for. */
  fixtures?: string[];
  /** Also lists the raw findings of withheld detectors. */
  unvalidated?: boolean;
}

/** Files to write beside the result. */
export interface OutputOptions {
  html?: string;
  /** For a pull request. */
  markdown?: string;
  junit?: string;
  /** One row for each finding. */
  csv?: string;
}

/**
 * Stored gates apply unless the config has its own, and stored options of detectors unless there is a config file.
 * The first run that has them wins.
 */
export function withStoredSettings(config: LoadedConfig, manifests: readonly RunManifest[]): LoadedConfig {
  const gates = config.gates ? undefined : manifests.find((one) => one.gates)?.gates;
  const detectors = config.source ? undefined : manifests.find((one) => one.detectors)?.detectors;
  return {
    ...config,
    gates: config.gates ?? gates,
    detectors: { ...detectors, ...config.detectors },
    fromRun: Object.keys({ ...gates, ...detectors }).filter((id) => config.detectors?.[id] === undefined),
  };
}

export function configOf(options: CommonOptions): LoadedConfig {
  const { properties } = publishedSchema("config") as { properties: object };
  return loadConfig(options.config, Object.fromEntries(Object.entries(options).filter(([key]) => key in properties)));
}
