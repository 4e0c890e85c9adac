import { BenchError, type Place } from "../../core/errors.js";
import { isRecord, type Located } from "../document.js";
import { activeBranch } from "./active-branch.js";
import { type Entry, fieldsOf, type Log, listOf, stringOf } from "./log.js";
import { nameKey, roleOf } from "./speakers.js";

/** The page draws these as links, so nobody read them. */
const CITATION = /【[^【】†]*†[^【】]*】|\ue200[^\ue200\ue201]*\ue201/g;

export const isChatGpt = (value: unknown): boolean => isRecord(fieldsOf(value).mapping);

function entryOf(message: unknown, place: () => Place): Entry[] {
  const { author, content, metadata, recipient, create_time } = fieldsOf(message);
  const role = roleOf(stringOf(fieldsOf(author).role) ?? "");
  if (message && !role) throw new BenchError("a message has no known role", "Export the conversation again.", place());
  const { content_type, parts } = fieldsOf(content);
  const type = nameKey(stringOf(content_type) ?? "text");
  const hidden = fieldsOf(metadata).is_visually_hidden_from_conversation === true || (recipient ?? "all") !== "all";
  if (hidden || (role !== "user" && role !== "assistant") || (type !== "text" && type !== "multimodal_text")) return [];
  const text = listOf(parts)
    .flatMap((part) => stringOf(part) ?? stringOf(fieldsOf(part).text) ?? [])
    .join("\n")
    .replace(CITATION, "");
  return [{ role, text, wordless: text === "", time: stringOf(create_time || undefined), place }];
}

export function chatGptLogs({ value, placeOf }: Located): Log[] {
  const { mapping, current_node, conversation_id, id } = fieldsOf(value);
  const nodes = fieldsOf(mapping);
  const place = (): Place => placeOf([]);
  const entries = activeBranch(nodes, current_node, "parent", place).flatMap((node) =>
    entryOf(fieldsOf(nodes[node]).message, () => placeOf(["mapping", node])),
  );
  return [{ id: stringOf(conversation_id ?? id), entries, place }];
}
