import { BenchError } from "../core/errors.js";
import type { Transcript } from "../core/transcript.js";
import type { Config } from "../importers/config.js";
import { listFiles } from "../importers/list-files.js";
import { readTranscriptFile, TRANSCRIPT_FILES } from "../importers/transcript-file.js";
import { checkTimezone, type TranscriptDefaults } from "../importers/transcript-record.js";
import { isRunFolder } from "../store/run-folder.js";
import { isRun, openRun } from "../store/stored-run.js";

/** Language, zone and names apply to transcripts that state none. */
export interface SourceOptions {
  language?: string;
  timezone?: string;
  user?: string;
}

export function defaultsOf(
  { language, user }: SourceOptions,
  { timezone, character, replyFormat }: Config,
): TranscriptDefaults {
  return { language, timezone, user, character, replyFormat };
}

/** Run folders and transcript files, with other folders opened out. */
export function listSources(paths: readonly string[]): string[] {
  if (paths.length === 0) throw new BenchError("nothing to read", "Name a run folder or transcript files.");
  const sources = paths.flatMap((path) => {
    const found = listFiles(path, TRANSCRIPT_FILES, isRunFolder);
    if (found.length === 0)
      throw new BenchError("no run or transcript here", "Name a run folder or a file.", { file: path });
    return found;
  });
  return [...new Set(sources)];
}

export async function* readSources(
  sources: readonly string[],
  defaults: TranscriptDefaults,
): AsyncGenerator<Transcript> {
  checkTimezone(defaults.timezone);
  for (const source of sources)
    yield* isRun(source) ? openRun(source).transcripts() : readTranscriptFile(source, defaults);
}
