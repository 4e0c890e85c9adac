import { BenchError, type Place } from "../../core/errors.js";
import { isRecord, type Located, partOf } from "../document.js";
import { activeBranch } from "./active-branch.js";
import { type Entry, fieldsOf, type Log, listOf, stringOf } from "./log.js";

/** Open WebUI writes these itself. A `<details>` without a type is the model's own. */
const FOLDED = /<details\s+type="(?:reasoning|tool_calls|code_interpreter)"[\s\S]*?(?:<\/details>|$)\s*/g;

export function isOpenWebUi(value: unknown): boolean {
  const { chat, history } = fieldsOf(value);
  return isRecord(fieldsOf(history ?? fieldsOf(chat).history).messages) || Array.isArray(fieldsOf(chat).messages);
}

function entryOf(message: unknown, place: () => Place): Entry {
  const { role, content, timestamp } = fieldsOf(message);
  const speaker = stringOf(role);
  if (!speaker) throw new BenchError('a message lacks "role"', "Export the chat again.", place());
  const written = stringOf(content) ?? "";
  const text = written.replace(FOLDED, "");
  const wordless = text === "" && written !== "";
  return {
    speaker,
    text,
    wordless,
    time: stringOf(timestamp || undefined),
    place,
  };
}

export function openWebUiLogs(record: Located): Log[] {
  const { chat, id } = fieldsOf(record.value);
  const { value, placeOf } = isRecord(chat) ? partOf(record, "chat", chat) : record;
  const { history, messages: listed } = fieldsOf(value);
  const { messages: nodes, currentId } = fieldsOf(history);
  const place = (): Place => placeOf([]);
  const entries = isRecord(nodes)
    ? activeBranch(nodes, currentId, "parentId", place).map((node) =>
        entryOf(nodes[node], () => placeOf(["history", "messages", node])),
      )
    : listOf(listed).map((message, index) => entryOf(message, () => placeOf(["messages", index])));
  return [{ id: stringOf(id), entries, place }];
}
