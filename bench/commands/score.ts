import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { CASES } from "../core/case.js";
import { hasCases, playsCasesAlone } from "../core/case-slots.js";
import { BenchError } from "../core/errors.js";
import type { LoadedConfig } from "../importers/config.js";
import { PAGE_FILE } from "../store/run-folder.js";
import { isRun, openRun, type StoredRun } from "../store/stored-run.js";
import type { Report } from "../studies/report.js";
import { compareStored, pagePath } from "./compare.js";
import { withLab } from "./lab.js";
import { measure } from "./measure.js";
import { measureRun } from "./measure-run.js";
import { type CommonOptions, type OutputOptions, withStoredSettings } from "./options.js";
import { writeOutputs } from "./outputs.js";
import { withReportFiles } from "./report-files.js";
import { withRules, withRulesFor } from "./rules-in-force.js";
import { defaultsOf, listSources, readSources, type SourceOptions, type Sources, withPersonaName } from "./sources.js";

const PAGE_CONVERSATIONS = 300;

export interface ScoreOptions extends CommonOptions, OutputOptions, SourceOptions {}

async function scoreRun(
  stored: StoredRun,
  notes: string[],
  config: LoadedConfig,
  options: ScoreOptions,
): Promise<Report> {
  const { path, manifest } = stored;
  const named = playsCasesAlone(manifest) ? undefined : (config.baseline ?? manifest.baseline);
  // A shard holds too little for a verdict, and the baseline itself has nothing to be held against.
  const baseline = named && !manifest.shard && resolve(named) !== resolve(path) ? named : undefined;
  const isGone = config.baseline === undefined && baseline !== undefined && !existsSync(baseline);
  if (baseline && !isGone) return compareStored(baseline, path, options, config, notes);
  const gaps = isGone ? [`its baseline ${baseline} is gone (name it with --baseline, or add --no-baseline)`] : [];
  const settings = withRules(withStoredSettings(config, [manifest]), [manifest], Boolean(options.persona));
  const measured = await withLab(settings, options, (lab) => measureRun(stored, lab, notes, gaps));
  return writeOutputs(measured.report, [measured], options);
}

async function scoreLogs({ sources, warnings }: Sources, config: LoadedConfig, options: ScoreOptions): Promise<Report> {
  if (options.baseline)
    throw new BenchError("only a single run can be compared with a baseline", "Name one run, or leave --baseline out.");
  const hasBaseline = (path: string): boolean =>
    isRun(path) && Boolean(config.baseline ?? openRun(path).manifest.baseline);
  const material = {
    transcripts: withPersonaName(readSources(sources, defaultsOf(options, config)), config),
    keep: options.html ? PAGE_CONVERSATIONS : 0,
    warnings: [
      ...warnings,
      ...(config.baseline ? ["Only a single run can be compared, so the config's baseline was not used."] : []),
    ],
    inconclusive: [
      sources.some(hasBaseline) &&
        "runs that are scored together are not compared with their baseline (score one at a time, or add --no-baseline)",
      config.gates?.[CASES] !== false &&
        sources.some((path) => isRun(path) && hasCases(openRun(path).manifest)) &&
        "the cases of runs that are scored together are not checked (score one at a time)",
    ].filter((reason) => reason !== false),
  };
  const measured = await withLab(withRulesFor(config, sources, Boolean(options.persona)), options, (lab) =>
    measure(material, lab),
  );
  return writeOutputs(measured.report, [measured], options);
}

/** Measures stored runs and transcript files. A run that has a baseline, its own or the config's, is compared with it. */
export function score(paths: readonly string[], options: ScoreOptions = {}): Promise<Report> {
  return withReportFiles(options, { paths }, async (config) => {
    const { sources, warnings } = listSources(paths, config);
    const [first = ""] = sources;
    return sources.length === 1 && isRun(first)
      ? scoreRun(openRun(first), warnings, config, options)
      : scoreLogs({ sources, warnings }, config, options);
  });
}

/** Writes a run's page again, with today's detectors. */
export function report(path: string, options: ScoreOptions = {}): Promise<Report> {
  return score([path], { ...options, html: options.html ?? pagePath(path, PAGE_FILE) });
}
