import { isRecord, type Located } from "../document.js";
import { fieldsOf, listOf, stringOf } from "./log.js";
import { parseStamp } from "./stamp.js";

const LIST_KEYS = ["messages", "conversation", "conversations"];
/** Read in any letter case. Keys that only driftbench writes are not. */
const COMMON_KEYS = [
  ...LIST_KEYS,
  "id",
  "language",
  "timezone",
  "user",
  "character",
  "role",
  "content",
  "time",
  "expect",
];
const OTHER_TIME_KEYS = ["timestamp", "created_at"];

function withLowerKeys(value: unknown): Record<string, unknown> {
  const fields = { ...fieldsOf(value) };
  for (const [key, part] of Object.entries(fields)) {
    const lower = key.trim().toLowerCase();
    if (lower !== key && (COMMON_KEYS.includes(lower) || OTHER_TIME_KEYS.includes(lower))) fields[lower] ??= part;
  }
  return fields;
}

export function isMessage(value: unknown): boolean {
  const fields = withLowerKeys(value);
  return "role" in fields && !("messages" in fields);
}

/** Whether messages with roles stand where the format has them or, by a slip, under another key. */
export function holdsMessages(value: unknown): boolean {
  return [value, ...Object.values(fieldsOf(value))].some((list) => isMessage(listOf(list)[0]));
}

function inShape(message: unknown): unknown {
  if (!isRecord(message)) return message;
  const fields = withLowerKeys(message);
  // Other keys are no part of the format, so one that holds no time is no fault.
  const other = OTHER_TIME_KEYS.map((key) => stringOf(fields[key])).find((time) => time && parseStamp(time)?.clock);
  const time = fields.time ?? other;
  return { ...fields, time: typeof time === "number" ? `${time}` : time };
}

/** A bare list of messages, messages under `conversation`, other letter case and numbers as times take the documented shape. */
export function inOwnShape({ value, placeOf }: Located): Located {
  if (Array.isArray(value))
    return { value: { messages: value.map(inShape) }, placeOf: (path) => placeOf(path.slice(1)) };
  if (!isRecord(value)) return { value, placeOf };
  const fields = withLowerKeys(value);
  const key = LIST_KEYS.find((name) => name in fields) ?? "messages";
  const list = fields[key];
  const written = Object.keys(value).find((name) => name.trim().toLowerCase() === key) ?? key;
  return {
    value: { ...fields, messages: Array.isArray(list) ? list.map(inShape) : list },
    placeOf: (path) => placeOf(path[0] === "messages" ? [written, ...path.slice(1)] : path),
  };
}
