import { speedOf } from "../analyze/speed.js";
import { versionNames } from "../compare/version-names.js";
import { compareMeasured, type MeasuredVersion, type VersionComparison } from "../compare/versions.js";
import { placeKey } from "../core/destination.js";
import { BenchError } from "../core/errors.js";
import { canonicalJson } from "../core/hash.js";
import { rulesOfVersions } from "../core/rule.js";
import type { LoadedConfig } from "../importers/config.js";
import { shownRunPath } from "../store/bot-url.js";
import { openRun, type StoredRun } from "../store/stored-run.js";
import { type CompareOptions, pagePath, withStoredLab } from "./compare.js";
import { withoutPersona } from "./lab.js";
import { measureRun } from "./measure-run.js";
import type { OutputOptions } from "./options.js";
import { writeVersionOutputs } from "./outputs.js";
import { withReportFiles } from "./report-files.js";
import { type Side, storedLevel } from "./staged-verdict.js";

export const VERSIONS_PAGE = "versions.html";

/** Compares the others with the first, and writes the files that the options name. */
export function compareSides(sides: readonly Side[], outputs: OutputOptions): Promise<VersionComparison> {
  const names = versionNames(
    sides.map(({ stored: { path, manifest } }) => ({ path: shownRunPath(path, manifest), manifest })),
  );
  const versions = sides.map(
    ({ stored, measured }, index): MeasuredVersion => ({
      name: names[index] ?? "",
      speed: speedOf(stored),
      run: measured,
      levelOf: storedLevel(sides[0]?.stored ?? stored, stored),
    }),
  );
  const [first, ...others] = versions as [MeasuredVersion, ...MeasuredVersion[]];
  return writeVersionOutputs(compareMeasured(first, others), versions, outputs);
}

function checkPaths(paths: readonly string[]): void {
  if (paths.length < 2) throw new BenchError("there is nothing to compare", "Name a baseline and its candidates.");
  const keys = paths.map(placeKey);
  const file = paths.find((_, index) => keys.indexOf(keys[index] ?? "") < index);
  if (file) throw new BenchError("this run is named twice", "Name each run once.", { file });
}

/** One candidate's own settings would otherwise switch a gate off for all. */
function checkSettingsAgree(candidates: readonly StoredRun[], { gates, source }: LoadedConfig): void {
  const storedOnly = ({ manifest }: StoredRun): string =>
    canonicalJson([gates ? {} : (manifest.gates ?? {}), source ? {} : (manifest.detectors ?? {})]);
  const odd = candidates.find((one) => storedOnly(one) !== storedOnly(candidates[0] ?? one));
  if (!odd) return;
  throw new BenchError(
    "this run was held with other gates or detector options than the first candidate",
    "Say in a config which hold for all: gates: {} stands for the defaults.",
    { file: shownRunPath(odd.path, odd.manifest) },
  );
}

/** Several runs, each a folder or a baseline file, against the first. All verdicts share one 5%. It writes a page. */
export function compareVersions(paths: readonly string[], options: CompareOptions = {}): Promise<VersionComparison> {
  const wanted = { ...options, html: options.html ?? pagePath(paths.at(-1) ?? "", VERSIONS_PAGE) };
  return withReportFiles(wanted, { paths }, async (config) => {
    checkPaths(paths);
    const runs = paths.map(openRun);
    checkSettingsAgree(runs.slice(1), config);
    const rules = rulesOfVersions(...runs.map(({ manifest }) => manifest.rules));
    const manifests = runs.map(({ manifest }) => ({ ...manifest, rules })).reverse();
    const sides: Side[] = [];
    await withStoredLab(manifests, config, options, async (lab) => {
      // A persona that is named gives its rules. It cannot be the prompt of every version.
      for (const stored of runs) sides.push({ stored, measured: await measureRun(stored, withoutPersona(lab)) });
    });
    return compareSides(sides, wanted);
  });
}
