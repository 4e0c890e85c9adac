import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { unique } from "../core/collections.js";
import { BenchError } from "../core/errors.js";
import { listFiles } from "../importers/list-files.js";
import { mergeShards } from "../store/merge-shards.js";
import { isRunFolder } from "../store/run-folder.js";
import { openRun, type StoredRun } from "../store/stored-run.js";
import type { Report } from "../studies/report.js";
import type { CompareOptions } from "./compare.js";
import { withReportFiles } from "./report-files.js";
import { report } from "./score.js";

const NO_FILES = /$^/;

/** Shards from several machines may know their baseline by several paths, of which one must be here. */
function baselineOf(shards: readonly StoredRun[]): string | undefined {
  const named = unique(shards.flatMap(({ manifest }) => manifest.baseline ?? []));
  const [here, other] = named.filter(existsSync);
  if (named.length === 0 || (here && !other)) return here;
  const cause = here
    ? `the shards were run with different baselines (${here}, ${other})`
    : `the shards' baseline ${named[0]} is not here`;
  throw new BenchError(cause, "Name it with --baseline, or add --no-baseline.");
}

/** Joins the shards under these paths into the run folder `out`, and reports on it as `run` would. */
export function merge(paths: readonly string[], options: CompareOptions & { out: string }): Promise<Report> {
  return withReportFiles(options, { paths, makesRun: true }, async (config) => {
    const shards = paths.flatMap((path) => listFiles(path, NO_FILES, isRunFolder)).map(openRun);
    const baseline = config.baseline ?? baselineOf(shards);
    // Opened first, so that a wrong path leaves `out` free for the next try.
    mergeShards(shards, options.out, baseline ? resolve(openRun(baseline).path) : undefined);
    return report(options.out, options);
  });
}
