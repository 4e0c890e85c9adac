import { basename, join, resolve } from "node:path";
import { compareRuns } from "../compare/compare-runs.js";
import type { Comparison } from "../compare/comparison.js";
import type { RunManifest } from "../core/run.js";
import type { LoadedConfig } from "../importers/config.js";
import { BOT_SLUG, shownRunPath } from "../store/bot-url.js";
import { isRunFolder, readManifest } from "../store/run-folder.js";
import { openRun } from "../store/stored-run.js";
import { type Lab, withLab, withoutPersona } from "./lab.js";
import { measureRun } from "./measure-run.js";
import { type CommonOptions, type OutputOptions, withStoredSettings } from "./options.js";
import { writeOutputs } from "./outputs.js";
import { withReportFiles } from "./report-files.js";
import { withRules } from "./rules-in-force.js";
import { storedLevel } from "./staged-verdict.js";

export interface CompareOptions extends CommonOptions, OutputOptions {}

/** In the run's folder or, for a file, in the working folder. */
export const pagePath = (run: string, name: string): string => (isRunFolder(run) ? join(run, name) : name);

function pageName(baseline: string): string {
  const name = basename(resolve(baseline)).replace(/(?:\.json)?\.gz$/, "");
  try {
    return `compare-${shownRunPath(name, readManifest(baseline), BOT_SLUG)}.html`;
  } catch {
    // A baseline file was named by its owner, and a run that cannot be read is reported when it is opened.
    return `compare-${name}.html`;
  }
}

/** With the settings and rules of the stored runs, of which the first wins, wherever the config has none. */
export function withStoredLab<Result>(
  manifests: readonly RunManifest[],
  given: LoadedConfig,
  options: CommonOptions,
  work: (lab: Lab) => Promise<Result>,
): Promise<Result> {
  return withLab(withRules(withStoredSettings(given, manifests), manifests, Boolean(options.persona)), options, work);
}

/** Writes only the files that the options name. */
export async function compareStored(
  baselinePath: string,
  candidatePath: string,
  options: CompareOptions,
  given: LoadedConfig,
  notes: readonly string[] = [],
): Promise<Comparison> {
  const [before, after] = [openRun(baselinePath), openRun(candidatePath)];
  const runs = await withStoredLab([after.manifest, before.manifest], given, options, async (lab) => {
    // Both runs hold their prompts, so the config's persona file may be gone or changed by now.
    const candidateLab = options.persona ? lab : withoutPersona(lab);
    return [await measureRun(before, withoutPersona(lab)), await measureRun(after, candidateLab, notes)] as const;
  });
  return writeOutputs(compareRuns(...runs, storedLevel(before, after)), runs, options);
}

/** The paired verdict between two runs, each a folder or a baseline file. It writes a page. */
export function compare(
  baselinePath: string,
  candidatePath: string,
  options: CompareOptions = {},
): Promise<Comparison> {
  const wanted = { ...options, html: options.html ?? pagePath(candidatePath, pageName(baselinePath)) };
  return withReportFiles(wanted, { paths: [baselinePath, candidatePath] }, (config) =>
    compareStored(baselinePath, candidatePath, wanted, config),
  );
}
