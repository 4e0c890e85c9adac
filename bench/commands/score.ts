import { buildReport } from "../analyze/build-report.js";
import { survey } from "../analyze/survey.js";
import type { Report } from "../core/report.js";
import type { Transcript } from "../core/transcript.js";
import { isRun, openRun } from "../store/stored-run.js";
import { openPanel } from "./instruments.js";
import { measureRun } from "./measure-run.js";
import { type CommonOptions, configOf, type OutputOptions, withStoredGates } from "./options.js";
import { writeOutputs } from "./outputs.js";
import { defaultsOf, listSources, readSources, type SourceOptions } from "./sources.js";

const PAGE_CONVERSATIONS = 300;

export interface ScoreOptions extends CommonOptions, OutputOptions, SourceOptions {}

/** Measures stored runs and transcript files. It needs no model. */
export async function score(paths: readonly string[], options: ScoreOptions = {}): Promise<Report> {
  const config = configOf(options);
  const sources = listSources(paths);
  const [first = ""] = sources;
  if (sources.length === 1 && isRun(first)) {
    const stored = openRun(first);
    const measured = await measureRun(stored, await openPanel(withStoredGates(config, stored.manifest), options));
    return writeOutputs(measured.report, [measured], options);
  }
  const transcripts: Transcript[] = [];
  // Only the page needs the text, so without one a log of any size streams through.
  const keep = (transcript: Transcript): unknown =>
    options.html && transcripts.length < PAGE_CONVERSATIONS && transcripts.push(transcript);
  const surveyed = await survey(
    readSources(sources, defaultsOf(options, config)),
    await openPanel(config, options),
    keep,
  );
  const report = buildReport(surveyed);
  return writeOutputs(report, [{ report, survey: surveyed, transcripts }], options);
}
