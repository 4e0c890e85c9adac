import { BenchError, type Place } from "../../core/errors.js";
import type { Located } from "../document.js";
import { type Entry, fieldsOf, type Log, type LogOptions, listOf, stringOf } from "./log.js";
import { offsetBetween } from "./times.js";

export function isSillyTavernHeader(value: unknown): boolean {
  const fields = fieldsOf(value);
  return ("chat_metadata" in fields || "character_name" in fields) && !("messages" in fields || "mes" in fields);
}

export const isSillyTavernMessage = (value: unknown): boolean => "mes" in fieldsOf(value);

export function isSillyTavern(value: unknown): boolean {
  const [first] = listOf(value);
  return isSillyTavernMessage(first) || isSillyTavernHeader(first);
}

const isSet = (flag: unknown): boolean => /^(?:true|1)$/i.test(typeof flag === "object" ? "" : `${flag}`);

function entryOf(message: unknown, place: () => Place): Entry {
  const { name, is_user, is_system, send_date, mes, extra } = fieldsOf(message);
  if (typeof mes !== "string") throw new BenchError('a message lacks a text as "mes"', "Add it.", place());
  const aside = isSet(is_system) || fieldsOf(extra).type === "narrator";
  const role = aside ? "system" : isSet(is_user) ? "user" : "assistant";
  // `mes` is the chosen swipe, with any edits.
  return { speaker: stringOf(name), role, text: mes, time: stringOf(send_date), place };
}

/** The header's names are not read: newer versions write `unused` there. */
export function sillyTavernLogs({ value, placeOf }: Located, { timezone }: LogOptions): Log[] {
  const lines = listOf(value);
  const entries = lines.flatMap((line, index) =>
    isSillyTavernHeader(line) ? [] : [entryOf(line, () => placeOf([index]))],
  );
  // `send_date` is local time with no zone in most versions, and `gen_started` always UTC.
  const offset = offsetBetween(lines.map(fieldsOf).map((line) => [line.send_date, line.gen_started]));
  return [{ timezone: timezone ?? offset, entries, place: () => placeOf([0]) }];
}
