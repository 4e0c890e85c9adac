import { buildReport } from "../analyze/build-report.js";
import { type Survey, survey } from "../analyze/survey.js";
import type { Report } from "../core/report.js";
import type { Transcript } from "../core/transcript.js";
import type { Config } from "../importers/config.js";
import type { TranscriptDefaults } from "../importers/transcript-record.js";
import { isRunFolder, readManifest } from "../store/run-folder.js";
import { openPanel } from "./instruments.js";
import { type CommonOptions, configOf } from "./options.js";
import { runWarnings } from "./run-warnings.js";
import { listSources, readSources } from "./sources.js";

/** Language, zone and names apply to transcripts that state none. */
export interface ScoreOptions extends CommonOptions {
  language?: string;
  timezone?: string;
  user?: string;
}

export function defaultsOf(
  { language, timezone, user }: ScoreOptions,
  { character, replyFormat }: Config,
): TranscriptDefaults {
  return { language, timezone, user, character, replyFormat };
}

export function reportOnRun(measured: Survey, folder: string, warnings: readonly string[] = []): Report {
  const manifest = readManifest(folder);
  return buildReport(measured, { ...manifest, folder }, [
    ...runWarnings(manifest, measured.conversations.length),
    ...warnings,
  ]);
}

/** Measures stored runs and transcript files. It needs no model. */
export async function score(
  paths: readonly string[],
  options: ScoreOptions = {},
  onTranscript?: (transcript: Transcript) => void,
): Promise<Report> {
  const config = configOf(options);
  const sources = listSources(paths);
  const measured = await survey(
    readSources(sources, defaultsOf(options, config)),
    await openPanel(config, options),
    onTranscript,
  );
  const [only = ""] = sources;
  return sources.length === 1 && isRunFolder(only) ? reportOnRun(measured, only) : buildReport(measured);
}
