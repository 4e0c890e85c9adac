import { basename, extname } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { BenchError } from "../core/errors.js";
import type { Transcript } from "../core/transcript.js";
import type { Located } from "./document.js";
import { withLanguages } from "./language.js";
import { type Log, type LogOptions, listOf } from "./logs/log.js";
import { plainLog, withoutLoggers } from "./logs/plain-text.js";
import { type Layout, layoutOf, TABLE_FILE } from "./logs/recognise.js";
import { documentRecords, inOwnFormat, lineRecords, NO_FORMAT, NO_HEADER } from "./logs/records.js";
import { withSessions } from "./logs/sessions.js";
import { toRecords } from "./logs/to-record.js";
import { whatsAppLog } from "./logs/whatsapp.js";
import { linesOf, readBlocks, STANDARD_INPUT, shownName, wholeText } from "./read-text.js";
import { type TranscriptDefaults, toTranscript } from "./transcript-record.js";

/** Files that can hold labels. */
export const TRANSCRIPT_FILES: RegExp = /\.(?:jsonl?|ndjson|ya?ml)$/i;
export const LOG_FILES: RegExp = /\.(?:jsonl?|ndjson|ya?ml|[ct]sv|txt|log)$/i;

function textLog(text: string, file: string, layout: Layout, options: LogOptions): Log {
  // A log that was copied from a terminal has its names in colour.
  const lines = stripVTControlCharacters(text).split("\n");
  return withoutLoggers(layout.kind === "stamped" ? whatsAppLog(lines, file) : plainLog(lines, file, options), options);
}

function unknownFormat(file: string): BenchError {
  const place = { file, line: 1 };
  if (TABLE_FILE.test(file))
    return new BenchError(NO_HEADER, 'Name the columns, such as "role,content" or "Absender;Nachricht".', place);
  const remedy = 'Use JSON, YAML, a table with a header such as "role,content", or lines of "Name: text".';
  return new BenchError(NO_FORMAT, remedy, place);
}

async function* readRecords(path: string, options: LogOptions): AsyncGenerator<Located> {
  const file = shownName(path);
  const { logFormat } = options;
  const rest = readBlocks(path);
  try {
    const head = rest.next().value ?? "";
    const layout = layoutOf(head, file, logFormat);
    const blocks = (function* (): Generator<string> {
      yield head;
      yield* rest;
    })();
    if (layout.kind === "unknown") throw unknownFormat(file);
    if (layout.kind === "json-lines") return yield* inOwnFormat(lineRecords(linesOf(blocks), file, logFormat), options);
    const text = wholeText(blocks, file);
    if (layout.kind === "document") yield* inOwnFormat(documentRecords(text, file, logFormat), options);
    else if (layout.kind !== "table") yield* toRecords([textLog(text, file, layout, options)], options);
    else {
      const rows = (await import("./logs/table.js")).tableRows(text, file, layout.header);
      if (listOf(rows.value).length > 0) yield* inOwnFormat([rows], options, true);
    }
  } finally {
    rest.return();
  }
}

async function* transcriptsIn(path: string, defaults: TranscriptDefaults): AsyncGenerator<Transcript> {
  const name = path === STANDARD_INPUT ? "stdin" : basename(path, extname(path));
  let count = 0;
  for await (const record of readRecords(path, defaults)) {
    count++;
    yield withSessions(toTranscript(record, count === 1 ? name : `${name}-${count}`, defaults), defaults.sessionGap);
  }
  if (count > 0) return;
  throw new BenchError("the file holds no messages", "Check that the export finished.", { file: shownName(path) });
}

/** The transcripts in a file of any known format, or for `-` on standard input. JSON Lines is streamed. */
export function readTranscriptFile(path: string, defaults: TranscriptDefaults = {}): AsyncGenerator<Transcript> {
  return withLanguages(transcriptsIn(path, defaults));
}
