import { BenchError, type Place } from "../../core/errors.js";
import type { Located } from "../document.js";
import { type Entry, fieldsOf, type Log, listOf, stringOf } from "./log.js";

export const isShareGptMessage = (value: unknown): boolean => "from" in fieldsOf(value) && "value" in fieldsOf(value);

function listKey(value: unknown): string | undefined {
  const fields = fieldsOf(value);
  return ["conversations", "conversation", "messages", "items"].find((key) =>
    listOf(fields[key]).some(isShareGptMessage),
  );
}

export function isShareGpt(value: unknown): boolean {
  return isShareGptMessage(listOf(value)[0]) || listKey(value) !== undefined;
}

export function shareGptLogs({ value, placeOf }: Located): Log[] {
  const key = listKey(value);
  const fields = fieldsOf(value);
  const entries = listOf(key ? fields[key] : value).map((message, index): Entry => {
    const place = (): Place => placeOf(key ? [key, index] : [index]);
    const { from, value: text, time, timestamp } = fieldsOf(message);
    const speaker = stringOf(from);
    if (!speaker || text === undefined || (typeof text === "object" && text !== null)) {
      throw new BenchError(`message ${index} lacks "from" or a text as "value"`, "Add it.", place());
    }
    return { speaker, text: `${text ?? ""}`, time: stringOf(time ?? timestamp), place };
  });
  const [id, language, timezone] = [fields.id, fields.language, fields.timezone].map(stringOf);
  return [{ id, language, timezone, entries, place: () => placeOf([]) }];
}
