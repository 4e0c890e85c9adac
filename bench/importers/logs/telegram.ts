import { BenchError, type Place } from "../../core/errors.js";
import { type Located, partOf } from "../document.js";
import { type Entry, fieldsOf, type Log, type LogOptions, listOf, stringOf } from "./log.js";
import { findSpeaker, nameKey, namesOf } from "./speakers.js";
import { offsetBetween } from "./times.js";

const typeOf = (value: unknown): string => nameKey(stringOf(fieldsOf(value).type) ?? "");

function isChat(value: unknown): boolean {
  const first = fieldsOf(listOf(fieldsOf(value).messages)[0]);
  return !("role" in first) && ["message", "service"].includes(typeOf(first)) && !("content" in first);
}

const chatsOf = (value: unknown): unknown[] => listOf(fieldsOf(fieldsOf(value).chats).list);

export const isTelegram = (value: unknown): boolean => isChat(value) || chatsOf(value).some(isChat);

/** Formatted text is a list of strings and of parts with a `text`. */
function textOf(text: unknown): string {
  return [text]
    .flat()
    .map((part) => stringOf(part) ?? stringOf(fieldsOf(part).text) ?? "")
    .join("");
}

function chatLog({ value, placeOf }: Located, options: LogOptions): Log {
  const { name, id, messages } = fieldsOf(value);
  const written = listOf(messages).map(fieldsOf);
  const entries = written.flatMap((message, index): Entry[] => {
    if (typeOf(message) === "service") return [];
    const { from, from_id, date, date_unixtime } = message;
    const place = (): Place => placeOf(["messages", index]);
    const speaker = stringOf(from) ?? stringOf(from_id);
    if (!speaker) throw new BenchError('a message lacks "from"', "Export the chat again.", place());
    const isBot = typeOf(value) === "bot_chat" && (from_id === `user${stringOf(id)}` || speaker === name);
    const text = textOf(message.text);
    // `date` is the exporting computer's wall time, which a named zone overrules.
    const time = stringOf(options.timezone ? (date_unixtime ?? date) : (date ?? date_unixtime));
    return [{ speaker, role: isBot ? "assistant" : undefined, text, wordless: text === "", time, place }];
  });
  const timezone = options.timezone ?? offsetBetween(written.map(({ date, date_unixtime }) => [date, date_unixtime]));
  return { timezone, entries, place: () => placeOf([]) };
}

/** Of a whole account's export, only the chats with the named character, or else those with bots. */
export function telegramLogs(record: Located, options: LogOptions): Log[] {
  if (isChat(record.value)) return [chatLog(record, options)];
  const list = partOf(partOf(record, "chats", undefined), "list", undefined);
  const logs = chatsOf(record.value)
    .map((chat, index) => ({ ...chatLog(partOf(list, index, chat), options), id: stringOf(fieldsOf(chat).name) }))
    .filter(({ entries }) =>
      options.character
        ? findSpeaker(options.character, namesOf(entries.map(({ speaker }) => speaker)))
        : entries.some(({ role }) => role === "assistant"),
    );
  if (logs.length > 0) return logs;
  const cause = `no chat in this export is with ${options.character ? `"${options.character}"` : "a bot"}`;
  throw new BenchError(cause, "Pass --character with the name that Telegram shows.", record.placeOf([]));
}
