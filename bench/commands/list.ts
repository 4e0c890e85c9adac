import type { Catalogue } from "../core/catalogue.js";
import { groupBy } from "../core/collections.js";
import { FORMAT_VERSION } from "../core/version.js";
import { bundledScenarios, bundledSuites, readScenarios, readSuite } from "../importers/scenarios.js";
import { loadSignals } from "../studies/profile/signals.js";
import { loadInstruments } from "./instruments.js";
import { type CommonOptions, configOf } from "./options.js";
import { withRules } from "./rules-in-force.js";

/** What ships with the bench, and the detectors and signals that the config adds. */
export async function list(options: CommonOptions = {}): Promise<Catalogue> {
  const config = withRules(configOf(options), [], Boolean(options.persona));
  return {
    formatVersion: FORMAT_VERSION,
    scenarios: [...groupBy(readScenarios(bundledScenarios()), ({ id }) => id)].map(([id, versions]) => ({
      id,
      languages: versions.map(({ language }) => language),
      turns: versions[0]?.turns ?? 0,
      description: versions[0]?.description,
    })),
    suites: bundledSuites().map(readSuite),
    detectors: (await loadInstruments(config)).map(
      ({ detector: { id, languages, description }, gating, options: set }) => ({
        id,
        languages,
        gating,
        description,
        options: set,
      }),
    ),
    signals: loadSignals(config.signals).map(({ code, name, dimension, range }) => ({ code, name, dimension, range })),
  };
}
