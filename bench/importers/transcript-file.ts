import { basename, extname } from "node:path";
import { BenchError } from "../core/errors.js";
import type { Transcript } from "../core/transcript.js";
import { isRecord, type Located, parseJson, partOf, readDocument } from "./document.js";
import { readLines } from "./read-text.js";
import { type TranscriptDefaults, toTranscript } from "./transcript-record.js";

export const TRANSCRIPT_FILES: RegExp = /\.(?:jsonl?|ndjson|ya?ml)$/i;

const isMessage = (value: unknown): boolean => isRecord(value) && "role" in value && !("messages" in value);

/** Told by content: a first line that is a whole JSON object, or list of them. */
function isJsonLines(file: string): boolean {
  for (const line of readLines(file)) {
    if (line.trim() === "") continue;
    try {
      return [JSON.parse(line)].flat().every(isRecord);
    } catch {
      return /\.(?:jsonl|ndjson)$/i.test(file) && /^\s*\{\s*"/.test(line);
    }
  }
  return false;
}

function* recordsIn(document: Located): Generator<Located> {
  const { value } = document;
  if (!Array.isArray(value) || isMessage(value[0])) yield document;
  else for (const [index, item] of value.entries()) yield partOf(document, index, item);
}

function* lineRecords(file: string): Generator<Located> {
  const messages: Located[] = [];
  let line = 0;
  for (const text of readLines(file)) {
    line++;
    if (text.trim() === "") continue;
    const record = parseJson(text, file, line);
    if (isMessage(record.value)) messages.push(record);
    else yield* recordsIn(record);
  }
  if (messages.length === 0) return;
  yield {
    value: messages.map(({ value }) => value),
    placeOf: ([index]) => messages[Number(index)]?.placeOf([]) ?? { file },
  };
}

/** One transcript or a list, as JSON or YAML, or one a line. JSON Lines is streamed. */
export async function* readTranscriptFile(file: string, defaults: TranscriptDefaults = {}): AsyncGenerator<Transcript> {
  const name = basename(file, extname(file));
  let count = 0;
  for (const record of isJsonLines(file) ? lineRecords(file) : recordsIn(readDocument(file))) {
    if (record.value === null && count === 0) break;
    count++;
    yield await toTranscript(record, count === 1 ? name : `${name}-${count}`, defaults);
  }
  if (count === 0) throw new BenchError("the file holds no messages", "Check that the export finished.", { file });
}
