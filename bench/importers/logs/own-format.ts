import { isRecord, type Located } from "../document.js";
import { apiContent, apiRole, callsTool, hasAttachment, isToolItem, saidIn, streamOf } from "./content.js";
import { fieldsOf, stringOf } from "./log.js";
import { roleOf } from "./speakers.js";
import { timeOf, usualTime } from "./times.js";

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

function withLowerKeys(value: unknown): Record<string, unknown> {
  const fields = { ...fieldsOf(value) };
  for (const [key, part] of Object.entries(fields)) {
    const lower = key.trim().toLowerCase();
    if (lower !== key && COMMON_KEYS.includes(lower)) fields[lower] ??= part;
  }
  return fields;
}

export function isMessage(value: unknown): boolean {
  const fields = withLowerKeys(value);
  return apiRole(fields) !== undefined && !("messages" in fields);
}

/** A message with a role, whose text is where the models' APIs keep it. */
export function isApiMessage(value: unknown): boolean {
  return isMessage(value) && (apiContent(withLowerKeys(value)) !== undefined || callsTool(value) || isToolItem(value));
}

/** Also one with mistakes, so that it gets the format's errors. */
export function isOwnFormat(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(isApiMessage);
  const fields = withLowerKeys(value);
  const key = LIST_KEYS.find((name) => name in fields);
  if (!key) return false;
  const list = fields[key];
  // A row of a table may name its conversation.
  if (!Array.isArray(list)) return key === "messages" && !isRecord(list) && !/^\s*\[/.test(stringOf(list) ?? "");
  return list.length === 0 || list.some(isApiMessage);
}

function inShape(message: unknown): unknown {
  if (!isRecord(message)) return message;
  const fields = withLowerKeys(message);
  const [role, written] = [apiRole(fields), apiContent(fields)];
  const side = roleOf(stringOf(role) ?? "");
  const said = saidIn(written ?? "");
  const isSilent = said?.text.trim() === "";
  // A call to a tool or a picture is no empty reply, and a tool's result no message of the user.
  if (
    isSilent &&
    (said.tool || callsTool(fields) || (side === "assistant" && (said.attached || hasAttachment(fields))))
  )
    return { role: "tool", content: "" };
  const content =
    side === "tool" || (side === "system" && written) ? (said?.text ?? "") : written && (said?.text ?? written);
  const { time, date } = fields;
  const stated = typeof time === "number" ? `${time}` : stringOf(time) ? (timeOf(time, date) ?? time) : time;
  return { ...fields, role, content, time: stated ?? usualTime(fields) };
}

/** A streamed reply stands in the place of its first piece. The others keep theirs, and are not read. */
function messagesInShape(list: readonly unknown[]): unknown[] {
  const messages = list.map(inShape);
  for (let index = list.length - 1; index > 0; index--) {
    const stream = streamOf(list[index]);
    if (!stream || stream !== streamOf(list[index - 1])) continue;
    const pieces = [index - 1, index].map((at) => fieldsOf(messages[at]));
    const content = pieces.map((piece) => stringOf(piece.content) ?? "").join("");
    const role = !content && pieces.some((piece) => piece.role === "tool") ? "tool" : "assistant";
    messages.splice(index - 1, 2, { ...pieces[0], role, content }, { role: "tool", content: "" });
  }
  return messages;
}

/** A bare list of messages, messages under `conversation`, other letter case, parts and numbers as times take the documented shape. */
export function inOwnShape({ value, placeOf }: Located): Located {
  if (Array.isArray(value))
    return { value: { messages: messagesInShape(value) }, placeOf: (path) => placeOf(path.slice(1)) };
  if (!isRecord(value)) return { value, placeOf };
  const fields = withLowerKeys(value);
  const key = LIST_KEYS.find((name) => name in fields) ?? "messages";
  const list = fields[key];
  const written = Object.keys(value).find((name) => name.trim().toLowerCase() === key) ?? key;
  return {
    value: { ...fields, messages: Array.isArray(list) ? messagesInShape(list) : list },
    placeOf: (path) => placeOf(path[0] === "messages" ? [written, ...path.slice(1)] : path),
  };
}
