import type { Report } from "../core/report.js";
import { listFiles } from "../importers/list-files.js";
import { mergeShards } from "../store/merge-shards.js";
import { isRunFolder } from "../store/run-folder.js";
import { openRun } from "../store/stored-run.js";
import { type CompareOptions, report } from "./compare.js";
import { configOf } from "./options.js";

const NO_FILES = /$^/;

/** Joins the shards under these paths into the run folder `out`, and reports on it as `run` would. */
export async function merge(paths: readonly string[], options: CompareOptions & { out: string }): Promise<Report> {
  const { baseline } = configOf(options);
  // Opened first, so that a wrong path leaves `out` free for the next try.
  if (baseline) openRun(baseline);
  mergeShards(paths.flatMap((path) => listFiles(path, NO_FILES, isRunFolder)).map(openRun), options.out);
  return report(options.out, { ...options, baseline });
}
