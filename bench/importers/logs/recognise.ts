import { basename } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { BenchError } from "../../core/errors.js";
import { isRecord } from "../document.js";
import { readBlocks, readText } from "../read-text.js";
import type { LogFormat } from "./log-format.js";
import { isName, plainLikeness } from "./plain-text.js";
import { documentRecords, isConversation, lineRecords } from "./records.js";
import { findHeader, HEADER_LINES, likelyHeader, type TableHeader } from "./table-header.js";
import { stampedSpeaker } from "./whatsapp.js";

export type Layout =
  | { kind: "json-lines" | "document" | "stamped" | "unknown" }
  | { kind: "plain"; clear: boolean }
  | { kind: "table"; header: TableHeader; clear: boolean };

const SAMPLED_LINES = 2000;
const JSON_START = /^\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[[{\]"]|$))/;
const YAML_START = /^(?:#|---|%YAML|- |-$|[a-z]\w*:(?:\s|$))/;
const YAML_MESSAGES = /^[ -]{0,8}(?:(?:messages|conversations?): *(?:$|[[#&])|\{? *role: )/i;
const DATA_FILE = /\.(?:jsonl?|ndjson|ya?ml)$/i;
export const TABLE_FILE: RegExp = /\.[ct]sv$/i;
/** A file with one of these is a log even if it is damaged. */
const LOG_KEY =
  /["'\s{](?:role|from|mes|agent|mapping|chats|chat_metadata|personal_information|chat_messages|chunkedPrompt|sender_name|resourceSpans|isBot)["']?\s*:/i;
const PROSE_FILE = /^(?:readme|liesmich|licen[cs]e|changelog|notice|requirements)\b/i;
/** Larger documents are taken on their keys, rather than parsed twice. */
const LARGEST_TRIED = 300_000;

/** Told by content: a first line that is a whole JSON object, or list of them. */
function isJsonLines(first: string, file: string): boolean {
  // A line this long is no start of an indented document, and need not be parsed twice.
  if (first.length > LARGEST_TRIED && /[\]}]$/.test(first)) return true;
  try {
    return [JSON.parse(first)].flat().every(isRecord);
  } catch {
    return /\.(?:jsonl|ndjson)$/i.test(file) && /^\{\s*"/.test(first);
  }
}

/** How a file is laid out, from its first block. The name only decides between YAML and `Name: text`. */
export function layoutOf(head: string, file: string, format?: LogFormat): Layout {
  const lines = head.split("\n", SAMPLED_LINES).map(stripVTControlCharacters);
  const first = lines.find((line) => line.trim() !== "")?.trim();
  if (first === undefined) return { kind: /\.(?:jsonl|ndjson)$/i.test(file) ? "json-lines" : "document" };
  if (JSON_START.test(head)) return { kind: isJsonLines(first, file) ? "json-lines" : "document" };
  const hasMessages = lines.some((line) => YAML_MESSAGES.test(line));
  if (hasMessages && (YAML_START.test(first) || DATA_FILE.test(file))) return { kind: "document" };
  const header = findHeader(lines, format);
  const senders = lines.slice(0, header?.line ?? HEADER_LINES).flatMap((line) => stampedSpeaker(line) ?? []);
  if (senders.some(isName)) return { kind: "stamped" };
  if (header) return { kind: "table", header, clear: true };
  if (DATA_FILE.test(file)) return { kind: "document" };
  const likeness = plainLikeness(lines);
  const titles = likeness !== "clear" && TABLE_FILE.test(file) && likelyHeader(lines);
  if (titles) return { kind: "table", header: titles, clear: false };
  return likeness ? { kind: "plain", clear: likeness === "clear" } : { kind: "unknown" };
}

/** A regression case has messages too, and may lie beside the logs that it came from. */
const isCase = (value: unknown): boolean =>
  isRecord(value) && "history" in value && "expect" in value && !("messages" in value);

function holdsConversation(head: string, file: string, layout: Layout, format: LogFormat | undefined): boolean {
  const hasLogKey = LOG_KEY.test(head);
  if (hasLogKey && head.length > LARGEST_TRIED && layout.kind === "document") return true;
  try {
    const records =
      layout.kind === "document"
        ? documentRecords(head.length > LARGEST_TRIED ? readText(file) : head, file, format)
        : lineRecords(head.split("\n"), file, format);
    for (const record of records)
      if (isConversation(record, format) && ![record.value].flat().some(isCase)) return true;
    return false;
  } catch (error) {
    if (error instanceof BenchError) return hasLogKey;
    throw error;
  }
}

/** Whether a file that was found in a folder is worth reading. A damaged log is, so that its fault is reported. */
export function mayHoldLog(file: string, format?: LogFormat): boolean {
  if (PROSE_FILE.test(basename(file))) return false;
  try {
    const [head = ""] = readBlocks(file);
    const layout = layoutOf(head, file, format);
    if (layout.kind === "plain" || layout.kind === "table") return layout.clear;
    if (layout.kind === "document" || layout.kind === "json-lines")
      return holdsConversation(head, file, layout, format);
    return layout.kind !== "unknown";
  } catch (error) {
    if (error instanceof BenchError) return !error.message.includes("not a text file");
    throw error;
  }
}
