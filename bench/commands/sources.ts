import { relative } from "node:path";
import { unique } from "../core/collections.js";
import { BenchError } from "../core/errors.js";
import { abridged, plural } from "../core/text.js";
import type { Transcript } from "../core/transcript.js";
import type { Config } from "../importers/config.js";
import { listFiles } from "../importers/list-files.js";
import type { DateOrder } from "../importers/logs/log.js";
import type { LogFormat } from "../importers/logs/log-format.js";
import { mayHoldLog } from "../importers/logs/recognise.js";
import { personaName } from "../importers/persona.js";
import { STANDARD_INPUT } from "../importers/read-text.js";
import { LOG_FILES, readTranscriptFile } from "../importers/transcript-file.js";
import { checkTimezone, type TranscriptDefaults } from "../importers/transcript-record.js";
import { isRunFolder } from "../store/run-folder.js";
import { isRun, openRun } from "../store/stored-run.js";

/** Archives, workbooks, databases and rotated logs are not read, but may hold chats that the user expects to be. */
const UNREAD_FILES = /\.(?:zip|xlsx?|ods|parquet|db|sqlite3?|(?:jsonl|ndjson|[ct]sv|txt|log)\.(?:gz|\d+(?:\.gz)?))$/;
const SCANNED_FILES = new RegExp(`${LOG_FILES.source}|${UNREAD_FILES.source}`, "i");
const MOST_NAMED = 100;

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
  { timezone, character, replyFormat, logFormat }: Config,
): TranscriptDefaults {
  if (dateOrder !== undefined && dateOrder !== "dmy" && dateOrder !== "mdy") {
    throw new BenchError(`unknown date order "${dateOrder}"`, "Use dmy or mdy.");
  }
  if (sessionGap !== undefined && !(sessionGap > 0)) {
    throw new BenchError(`a session gap cannot be ${sessionGap}`, "Give a number of hours above 0.");
  }
  return { language, timezone, user, character, replyFormat, logFormat, dateOrder, sessionGap };
}

export interface Sources {
  sources: string[];
  /** What each folder's scan passed over. */
  warnings: string[];
}

function scan(path: string, format: LogFormat | undefined): Sources {
  if (path === STANDARD_INPUT) return { sources: [path], warnings: [] };
  const listed = listFiles(path, SCANNED_FILES, isRunFolder);
  const isRead = (file: string): boolean =>
    file === path || isRun(file) || (LOG_FILES.test(file) && mayHoldLog(file, format));
  const sources = new Set(listed.filter(isRead));
  const skipped = listed.filter((file) => !sources.has(file)).map((file) => relative(path, file));
  if (sources.size === 0) {
    const cause = `no run or transcript here${skipped.length > 0 ? ` (skipped: ${abridged(skipped)})` : ""}`;
    throw new BenchError(cause, "Name a run folder or a file.", { file: path });
  }
  const what = `${plural(skipped.length, "file")} in ${path}, as no chat log in a known format`;
  const warning = `Skipped ${what}: ${abridged(skipped, MOST_NAMED)}. Name a file to have it read, or to see why it cannot be.`;
  return { sources: [...sources], warnings: skipped.length > 0 ? [warning] : [] };
}

/** Run folders and logs, with other folders opened out. A file that is named is always read, one that is found may not be. */
export function listSources(paths: readonly string[], { logFormat }: Config = {}): Sources {
  if (paths.length === 0) throw new BenchError("nothing to read", "Name a run folder or transcript files.");
  const scans = unique(paths).map((path) => scan(path, logFormat));
  return { sources: unique(scans.flatMap((one) => one.sources)), warnings: scans.flatMap((one) => one.warnings) };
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
