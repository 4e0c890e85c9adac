import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { compareRuns } from "../compare/compare-runs.js";
import type { Comparison } from "../core/comparison.js";
import type { Report } from "../core/report.js";
import { isRunFolder } from "../store/run-folder.js";
import { isRun, openRun } from "../store/stored-run.js";
import { withLab } from "./lab.js";
import { measureBaseline, measureRun } from "./measure-run.js";
import { type CommonOptions, configOf, type OutputOptions, withStoredSettings } from "./options.js";
import { writeOutputs } from "./outputs.js";
import { type ScoreOptions, score } from "./score.js";

export interface CompareOptions extends CommonOptions, OutputOptions {}

/** In the run's folder or, for a file, in the working folder. */
const pagePath = (run: string, name: string): string => (isRunFolder(run) ? join(run, name) : name);

/** The paired verdict between two runs, each a folder or a baseline file. It writes a page. */
export async function compare(
  baselinePath: string,
  candidatePath: string,
  options: CompareOptions = {},
): Promise<Comparison> {
  const [before, after] = [openRun(baselinePath), openRun(candidatePath)];
  const config = withStoredSettings(configOf(options), [after.manifest, before.manifest]);
  const runs = await withLab(
    config,
    options,
    async (lab) => [await measureBaseline(before, lab), await measureRun(after, lab)] as const,
  );
  const html =
    options.html ??
    pagePath(candidatePath, `compare-${basename(resolve(baselinePath)).replace(/(?:\.json)?\.gz$/, "")}.html`);
  return writeOutputs(compareRuns(...runs), runs, { ...options, html });
}

/** Writes a run's page again, with today's detectors. A run that had a baseline is compared with it again. */
export async function report(path: string, options: ScoreOptions = {}): Promise<Report> {
  const html = options.html ?? pagePath(path, "report.html");
  const stored = isRun(path) ? openRun(path).manifest.baseline : undefined;
  const baseline = options.baseline ?? (stored && existsSync(stored) ? stored : undefined);
  if (baseline) return compare(baseline, path, { ...options, html });
  const alone = await score([path], { ...options, html });
  return stored
    ? { ...alone, warnings: [...alone.warnings, `Its baseline ${stored} is gone. Name it with --baseline.`] }
    : alone;
}
