import { BenchError } from "../core/errors.js";
import { type Progress, SILENT } from "../core/progress.js";
import { abridged } from "../core/text.js";
import type { Transcript } from "../core/transcript.js";
import type { Config } from "../importers/config.js";
import { listFiles } from "../importers/list-files.js";
import type { DateOrder } from "../importers/logs/log.js";
import { mayHoldLog } from "../importers/logs/recognise.js";
import { personaName } from "../importers/persona.js";
import { STANDARD_INPUT } from "../importers/read-text.js";
import { LOG_FILES, readTranscriptFile } from "../importers/transcript-file.js";
import { checkTimezone, type TranscriptDefaults } from "../importers/transcript-record.js";
import { isRunFolder } from "../store/run-folder.js";
import { isRun, openRun } from "../store/stored-run.js";

/** Language, zone and names apply to transcripts that state none. */
export interface SourceOptions {
  language?: string;
  timezone?: string;
  user?: string;
  /** For a file whose dates, such as 03/04/26, do not show whether the day or the month comes first. */
  dateOrder?: DateOrder;
  /** Hours of silence after which a log's next session begins. Default: 6. */
  sessionGap?: number;
}

export function defaultsOf(
  { language, user, dateOrder, sessionGap }: SourceOptions,
  { timezone, character, replyFormat }: Config,
): TranscriptDefaults {
  if (dateOrder !== undefined && dateOrder !== "dmy" && dateOrder !== "mdy") {
    throw new BenchError(`unknown date order "${dateOrder}"`, "Use dmy or mdy.");
  }
  if (sessionGap !== undefined && !(sessionGap > 0)) {
    throw new BenchError(`a session gap cannot be ${sessionGap}`, "Give a number of hours above 0.");
  }
  return { language, timezone, user, character, replyFormat, dateOrder, sessionGap };
}

/** Run folders and logs, with other folders opened out. A file that is named is always read, one that is found may not be. */
export function listSources(paths: readonly string[], progress: Progress = SILENT): string[] {
  if (paths.length === 0) throw new BenchError("nothing to read", "Name a run folder or transcript files.");
  const sources = paths.flatMap((path) => {
    if (path === STANDARD_INPUT) return [path];
    const listed = listFiles(path, LOG_FILES, isRunFolder);
    const skipped = new Set(listed.filter((file) => file !== path && !isRun(file) && !mayHoldLog(file)));
    const found = listed.filter((file) => !skipped.has(file));
    if (skipped.size > 0) progress.say(`Skipped, as no chat log: ${abridged([...skipped])}`);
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
  for (const source of sources) {
    // An export holds the samples of cases too, whose fixed history is not the subject's.
    for await (const transcript of isRun(source) ? openRun(source).transcripts() : readTranscriptFile(source, defaults))
      if (!transcript.simulated?.case) yield transcript;
  }
}

/** A log that does not name its character takes the persona's name, which tells its dialogue from other people's. */
export async function* withPersonaName(
  logs: AsyncIterable<Transcript>,
  { persona }: Config,
): AsyncGenerator<Transcript> {
  let name: Pick<Transcript, "character"> | undefined;
  for await (const log of logs) {
    if (!persona || log.character || log.simulated) yield log;
    else {
      name ??= { character: personaName(persona) };
      yield { ...log, ...name };
    }
  }
}
