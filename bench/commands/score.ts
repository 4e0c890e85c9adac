import type { Report } from "../core/report.js";
import { isRun, openRun } from "../store/stored-run.js";
import { withLab } from "./lab.js";
import { measure } from "./measure.js";
import { measureRun } from "./measure-run.js";
import { type CommonOptions, configOf, type OutputOptions, withStoredSettings } from "./options.js";
import { writeOutputs } from "./outputs.js";
import { defaultsOf, listSources, readSources, type SourceOptions } from "./sources.js";

const PAGE_CONVERSATIONS = 300;

export interface ScoreOptions extends CommonOptions, OutputOptions, SourceOptions {}

/** Measures stored runs and transcript files. The text detectors need no model. */
export async function score(paths: readonly string[], options: ScoreOptions = {}): Promise<Report> {
  const config = configOf(options);
  const sources = listSources(paths, options.progress);
  const [first = ""] = sources;
  const stored = sources.length === 1 && isRun(first) ? openRun(first) : undefined;
  const measured = await withLab(withStoredSettings(config, stored ? [stored.manifest] : []), options, (lab) =>
    stored
      ? measureRun(stored, lab)
      : measure(
          {
            transcripts: readSources(sources, defaultsOf(options, config)),
            keep: options.html ? PAGE_CONVERSATIONS : 0,
          },
          lab,
        ),
  );
  return writeOutputs(measured.report, [measured], options);
}
