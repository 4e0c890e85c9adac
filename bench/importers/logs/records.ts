import { type Located, parseDocument, parseJson } from "../document.js";
import { isTraced } from "./calls.js";
import { isMapped, mappedFile } from "./config-format.js";
import { isDebateStep } from "./debate.js";
import { fieldsOf, type LogOptions, listOf } from "./log.js";
import type { LogFormat } from "./log-format.js";
import { isMessage } from "./own-format.js";
import { itemsOf } from "./paths.js";
import { knownReader, likelyReader, tableReader } from "./readers.js";
import { isShareGptMessage, isTavernHeader, isTavernMessage } from "./shapes.js";
import { unknownShape } from "./suggest-format.js";
import { toRecords } from "./to-record.js";

export const NO_FORMAT = "this is no chat log in a known format";
export const NO_HEADER = "no header row has both a speaker and a text column";
/** After this many lines that fit nothing, the rest of a large file need not be read. */
const TRIED_LINES = 500;

/** One item of a conversation, as opposed to a whole one. */
function isPiece(value: unknown): boolean {
  return [isMessage, isShareGptMessage, isTavernMessage, isTavernHeader, isDebateStep].some((is) => is(value));
}

/** Whether a record can be read alone. Traces cannot, since the next one may continue their conversation. */
function isWhole(record: Located, format: LogFormat | undefined): boolean {
  const { value } = record;
  if (Array.isArray(value)) return true;
  if (format && isMapped(record, format)) return Boolean(format.conversations ?? format.messages);
  return !isPiece(value) && Boolean(knownReader(value) ?? (!isTraced(value) && likelyReader(value)));
}

export function isConversation(record: Located, format?: LogFormat): boolean {
  const { value } = record;
  if (format && isMapped(record, format)) return true;
  // Messages with roles that cannot be read are still a log, whose fault is to be reported.
  const holdsMessages = [
    value,
    ...[value]
      .flat()
      .slice(0, 1)
      .flatMap((one) => Object.values(fieldsOf(one))),
  ].some((list) => isMessage(listOf(list)[0]));
  return holdsMessages || Boolean(knownReader(value) ?? likelyReader(value));
}

function joined(pieces: readonly Located[]): Located {
  return {
    value: pieces.map(({ value }) => value),
    placeOf: ([index = 0, ...path]) => (pieces[Number(index)] ?? (pieces[0] as Located)).placeOf(path),
  };
}

/** The conversations of a document that holds one or a list, or else its rows as one record. */
function recordsIn(document: Located, format?: LogFormat): Located[] {
  const items = document.value === null ? [] : itemsOf(document);
  const [first] = items;
  if (!first) return [];
  const isFlat = format && !format.conversations && !format.messages && isMapped(document, format);
  const isRows = isFlat || (isPiece(first.value) && !isWhole(first, format));
  if (!isRows && items.slice(0, TRIED_LINES).some((item) => isWhole(item, format))) return items;
  return [Array.isArray(document.value) ? document : joined(items)];
}

/** JSON Lines holds a conversation a line, which streams, or a message a line. An indented value may stand for a line. */
export function* lineRecords(lines: Iterable<string>, file: string, format?: LogFormat): Generator<Located> {
  let pieces: Located[] = [];
  let next = 1;
  for (const written of lines) {
    const line = next;
    next += written.split("\n").length;
    // Trimming also takes the byte-order marks that joined files leave inside.
    const text = written.trim();
    if (text === "") continue;
    const record = parseJson(text, file, line);
    const opensChat = isTavernHeader(record.value) && isTavernMessage(pieces.at(-1)?.value);
    if (opensChat || (pieces.length === TRIED_LINES && !isConversation(joined(pieces), format))) {
      yield joined(pieces);
      pieces = [];
    }
    if (record.value === null || isWhole(record, format)) yield* recordsIn(record, format);
    else pieces.push(record);
  }
  if (pieces.length > 0) yield joined(pieces);
}

/** One document, or indented JSON values one after another, as OpenTelemetry's console exporter and `jq` print them. */
export function documentRecords(text: string, file: string, format?: LogFormat): Iterable<Located> {
  const values = /^\s*[[{]/.test(text) ? text.split(/\n(?=[{[])(?<=\n[}\]]\s*\n)/) : [];
  return values.length > 1 ? lineRecords(values, file, format) : recordsIn(parseDocument(text, file), format);
}

/** The records of one file in driftbench's own format. The config's mapping comes first, and rules out guessing. */
export function* inOwnFormat(
  records: Iterable<Located>,
  options: LogOptions,
  isTable: boolean = false,
): Generator<Located> {
  const { logFormat } = options;
  const mapped = logFormat && mappedFile(logFormat);
  let isMeant = false;
  for (const record of records) {
    const { value } = record;
    isMeant ||= Boolean(logFormat && isMapped(record, logFormat));
    const read = isMeant
      ? undefined
      : isTable
        ? tableReader(listOf(value), options)
        : (knownReader(value) ?? (mapped ? undefined : likelyReader(value)));
    if (read) yield* read(record, options);
    else if (mapped) yield* toRecords(mapped.read(record, options), options);
    else throw unknownShape(record, isTable ? NO_HEADER : NO_FORMAT);
  }
  mapped?.finish();
}
