import { basename } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { BenchError } from "../../core/errors.js";
import { isRecord, parseDocument } from "../document.js";
import { readBlocks } from "../read-text.js";
import { isName, plainLikeness } from "./plain-text.js";
import { isConversation, lineRecords, recordsIn } from "./records.js";
import { findHeader, HEADER_LINES, type TableHeader } from "./table-header.js";
import { stampedSpeaker } from "./whatsapp.js";

export type Layout =
  | { kind: "json-lines" | "document" | "stamped" | "unknown" }
  | { kind: "plain"; clear: boolean }
  | { kind: "table"; header: TableHeader };

const SAMPLED_LINES = 2000;
const JSON_START = /^\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[[{\]"]|$))/;
const YAML_START = /^(?:#|---|%YAML|- |-$|[a-z]\w*:(?:\s|$))/;
const YAML_MESSAGES = /^[ -]{0,8}(?:(?:messages|conversations?): *(?:$|[[#&])|\{? *role: )/i;
const DATA_FILE = /\.(?:jsonl?|ndjson|ya?ml)$/i;
const LOG_KEY = /["'\s{](?:role|from|mes|agent|mapping|chats|chat_metadata|personal_information)["']?\s*:/i;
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
export function layoutOf(head: string, file: string): Layout {
  const lines = head.split("\n", SAMPLED_LINES).map(stripVTControlCharacters);
  const first = lines.find((line) => line.trim() !== "")?.trim();
  if (first === undefined) return { kind: /\.(?:jsonl|ndjson)$/i.test(file) ? "json-lines" : "document" };
  if (JSON_START.test(head)) return { kind: isJsonLines(first, file) ? "json-lines" : "document" };
  const hasMessages = lines.some((line) => YAML_MESSAGES.test(line));
  if (hasMessages && (YAML_START.test(first) || DATA_FILE.test(file))) return { kind: "document" };
  const header = findHeader(lines);
  const senders = lines.slice(0, header?.line ?? HEADER_LINES).flatMap((line) => stampedSpeaker(line) ?? []);
  if (senders.some(isName)) return { kind: "stamped" };
  if (header) return { kind: "table", header };
  if (DATA_FILE.test(file)) return { kind: "document" };
  const likeness = plainLikeness(lines);
  return likeness ? { kind: "plain", clear: likeness === "clear" } : { kind: "unknown" };
}

/** A regression case has messages too, and may lie beside the logs that it came from. */
const isCase = (value: unknown): boolean =>
  isRecord(value) && "history" in value && "expect" in value && !("messages" in value);

function holdsConversation(head: string, file: string, layout: Layout): boolean {
  if (!LOG_KEY.test(head)) return false;
  if (head.length > LARGEST_TRIED && layout.kind === "document") return true;
  const records =
    layout.kind === "document" ? recordsIn(parseDocument(head, file)) : lineRecords(head.split("\n"), file);
  for (const record of records) if (isConversation(record) && !isCase(record.value)) return true;
  return false;
}

/** Whether a file that was found in a folder is worth reading. A damaged log is, so that its fault is reported. */
export function mayHoldLog(file: string): boolean {
  if (PROSE_FILE.test(basename(file))) return false;
  try {
    const [head = ""] = readBlocks(file);
    const layout = layoutOf(head, file);
    if (layout.kind === "plain") return layout.clear;
    if (layout.kind === "document" || layout.kind === "json-lines") return holdsConversation(head, file, layout);
    return layout.kind !== "unknown";
  } catch (error) {
    if (error instanceof BenchError) return !error.message.includes("not a text file");
    throw error;
  }
}
