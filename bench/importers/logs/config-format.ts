import { unique } from "../../core/collections.js";
import { BenchError, type Place } from "../../core/errors.js";
import type { Located } from "../document.js";
import { keysOf, leavesOf, listedKeys, sampleOf } from "./lists.js";
import { fieldsOf, type Log, type LogOptions, listOf, stringOf } from "./log.js";
import type { LogFormat, LogPath } from "./log-format.js";
import { isPage, unknownOrder } from "./order.js";
import { isOwnFormat } from "./own-format.js";
import { meets, valueAt } from "./paths.js";
import { conversationsIn, messagesIn, readShape } from "./read-shape.js";

type Key = keyof LogFormat;

const MESSAGE_PATHS = ["text", "reply", "prompt", "speaker", "role", "groupBy", "time", "date", "replyTime"] as const;
const CONDITIONS = ["user", "assistant", "system", "skip", "attachment"] as const;
const CONVERSATION_PATHS = ["id", "language", "timezone"] as const;
/** A file with this share of the mapping's paths is meant by it, so the others are mistakes. */
const CLAIMING_SHARE = 0.5;

const pathsUnder = (
  format: LogFormat,
  keys: readonly (typeof MESSAGE_PATHS | typeof CONVERSATION_PATHS)[number][],
): [Key, LogPath][] => keys.flatMap((key): [Key, LogPath][] => (format[key] ? [[key, format[key]]] : []));

function messagePaths(format: LogFormat): [Key, LogPath][] {
  const tested = CONDITIONS.flatMap((key) =>
    [format[key] ?? []]
      .flat()
      .flatMap(Object.keys)
      .map((path): [Key, LogPath] => [key, path]),
  );
  return [...pathsUnder(format, MESSAGE_PATHS), ...tested];
}

/** What the schema cannot say in plain words: which keys go together. */
export function checkLogFormat(format: LogFormat | undefined, config: Located): void {
  if (!format) return;
  const place = config.placeOf(["logFormat"]);
  const [turn, single] = [
    ["prompt", "reply", "replyTime"] as const,
    ["text", "speaker", "role", "user", "assistant", "system"] as const,
  ].map((keys) => keys.find((key) => format[key]));
  const remedy = "Give speaker and text for a message in each row, or prompt and reply for a turn in each row.";
  if (turn && single) throw new BenchError(`logFormat has both "${turn}" and "${single}"`, remedy, place);
  const needed: Key[][] = turn ? [["prompt"], ["reply"]] : [["text"], ["speaker", "role", "user", "assistant"]];
  if (format.order === "time") needed.push(["time"]);
  const [lacking] = needed.find((keys) => !keys.some((key) => format[key])) ?? [];
  if (lacking)
    throw new BenchError(
      `logFormat lacks "${lacking}"`,
      lacking === "time" ? "Add it, since order is time." : remedy,
      place,
    );
}

const isIn = (values: readonly unknown[], path: LogPath): boolean =>
  values.some((value) => valueAt(value, path) !== undefined);

function shareOf(paths: readonly LogPath[], isFound: (path: LogPath) => boolean): number {
  const share = paths.filter(isFound).length / paths.length;
  return share >= CLAIMING_SHARE ? share : 0;
}

/** The share of the mapping's columns that a header has, or 0 if the table is not meant. */
export function shareOfColumns(titles: readonly string[], format: LogFormat): number {
  const outer = format.conversations ?? format.messages;
  const opens = (path: string): boolean =>
    titles.some((title) => `${path}.`.toLowerCase().startsWith(`${title}.`.toLowerCase()));
  return shareOf(outer ? [outer] : messagePaths(format).map(([, path]) => path), (path) => [path].flat().some(opens));
}

function partsOf(record: Located, format: LogFormat): { conversations?: unknown[]; messages?: unknown[] } {
  const conversations = conversationsIn(record, format);
  const lists = conversations?.map((conversation) => messagesIn(conversation, format));
  return {
    conversations: conversations?.map(({ value }) => value),
    messages:
      lists && (lists.length === 0 || lists.some(Boolean))
        ? lists.flatMap((list) => list ?? []).map(({ value }) => value)
        : undefined,
  };
}

/** A run's export or a fixture, whose other keys a mapping would lose. */
function isOurs(value: unknown): boolean {
  const { simulated, expect, messages } = fieldsOf(value);
  return isOwnFormat(value) && Boolean(simulated ?? expect ?? listOf(messages).some((one) => fieldsOf(one).expect));
}

/** Whether the config's mapping is meant for a record. */
export function isMapped(record: Located, format: LogFormat): boolean {
  const { messages } = partsOf(record, format);
  if (!messages || isOurs(record.value)) return false;
  const sample = sampleOf(messages);
  return (
    messages.length === 0 ||
    shareOf(
      messagePaths(format).map(([, path]) => path),
      (path) => isIn(sample, path),
    ) > 0
  );
}

function missing([key, path]: [Key, LogPath], where: string, keys: readonly string[], place: Place): BenchError {
  const cause = `logFormat.${key} is ${listedKeys([path].flat())}, which ${where}`;
  return new BenchError(cause, `Correct it in the config. The keys there are ${listedKeys(keys)}.`, place);
}

export interface MappedFile {
  read(record: Located, options: LogOptions): Log[];
  /** A key that only some messages have may come late in a file that is streamed. */
  finish(): void;
}

/** Reads one file by the config's mapping, and refuses a path or a value that matches nothing in it. */
export function mappedFile(format: LogFormat): MappedFile {
  let unfound = [...messagePaths(format), ...pathsUnder(format, CONVERSATION_PATHS)];
  let unmet = (["user", "assistant"] as const).filter((key) => format[key]);
  let first: { conversations: unknown[]; messages: unknown[]; place: Place } | undefined;
  const isOuter = (key: Key): boolean => CONVERSATION_PATHS.some((outer) => outer === key);
  const refuse = (isDue: (key: Key) => boolean): void => {
    const fault = unfound.find(([key]) => isDue(key));
    if (!fault || !first) return;
    const holders = isOuter(fault[0]) && format.messages ? first.conversations : first.messages;
    throw missing(
      fault,
      `no ${isOuter(fault[0]) ? "conversation" : "message"} has`,
      leavesOf(sampleOf(holders)),
      first.place,
    );
  };
  return {
    read(record, options) {
      const { conversations, messages } = partsOf(record, format);
      const outer = (key: Key, values: readonly unknown[]): BenchError =>
        missing(
          [key, format[key] as LogPath],
          "this file does not have",
          unique([...keysOf(sampleOf(values)), ...leavesOf(sampleOf(values))]),
          record.placeOf([]),
        );
      if (!conversations) throw outer("conversations", [record.value].flat());
      if (!messages) throw outer("messages", conversations);
      if (messages.length > 0) first ??= { conversations, messages, place: record.placeOf([]) };
      const holders = [...conversations.map(fieldsOf), ...(format.messages && !format.groupBy ? [] : messages)];
      unfound = unfound.filter(([key, path]) => !isIn(isOuter(key) ? holders : messages, path));
      unmet = unmet.filter((key) => !messages.some((message) => meets(message, format[key])));
      const isMarked = Boolean(format.user ?? format.assistant);
      refuse(
        (key) =>
          /^(?:text|reply)$/.test(key) ||
          (!isMarked && /^(?:speaker|role)$/.test(key)) ||
          (key === "time" && format.order === "time"),
      );
      if (isPage(record.value) && !format.order && !format.time) throw unknownOrder(format, record.placeOf([]));
      return readShape(record, { ...format, hasStoredParts: true }, options).map((log) => ({ ...log, format }));
    },
    finish() {
      refuse(() => true);
      const [key] = unmet;
      if (!key || !first) return;
      const [path = ""] = [format[key] ?? []].flat().flatMap(Object.keys);
      const values = sampleOf(first.messages).map((message) => valueAt(message, path));
      const seen = listedKeys(
        unique(values.flatMap((value) => (typeof value === "boolean" ? `${value}` : (stringOf(value) ?? [])))),
      );
      throw new BenchError(
        `logFormat.${key} fits no message`,
        `Correct it in the config. The values of "${path}" are ${seen}.`,
        first.place,
      );
    },
  };
}
