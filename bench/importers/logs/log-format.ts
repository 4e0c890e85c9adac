import { stringify } from "yaml";

/** Keys with dots between them. Of several paths, the first that holds something counts. */
export type LogPath = string | string[];

type Expected = string | number | boolean;
/** Per path, the value or values that it must hold. Of several conditions, one is enough. */
export type LogCondition = Record<string, Expected | Expected[]> | Record<string, Expected | Expected[]>[];

/** Where a log keeps what. `schemas/log.schema.json` describes each key. */
export interface LogFormat {
  conversations?: LogPath;
  id?: LogPath;
  messages?: LogPath;
  groupBy?: LogPath;
  speaker?: LogPath;
  role?: LogPath;
  user?: LogCondition;
  assistant?: LogCondition;
  system?: LogCondition;
  text?: LogPath;
  prompt?: LogPath;
  reply?: LogPath;
  time?: LogPath;
  date?: LogPath;
  replyTime?: LogPath;
  language?: LogPath;
  timezone?: LogPath;
  skip?: LogCondition;
  attachment?: LogCondition;
  order?: "oldest-first" | "newest-first" | "time";
}

/** For what a path or a condition cannot say. */
export type Rule<Result> = (message: Record<string, unknown>, conversation: Record<string, unknown>) => Result;

type Ruled = "speaker" | "role" | "text" | "time" | "skip" | "attachment";

/** A known product's format: the config's notation, and what only their exports need. */
export interface Shape extends Omit<LogFormat, Ruled> {
  speaker?: LogPath | Rule<unknown>;
  role?: LogPath | Rule<unknown>;
  text?: LogPath | Rule<unknown>;
  time?: LogPath | Rule<unknown>;
  skip?: LogCondition | Rule<boolean>;
  attachment?: LogCondition | Rule<boolean>;
  /** What the paths start from, where that is not the listed item itself. */
  message?(item: unknown, conversation: Record<string, unknown>, index: number): unknown;
  /** Marks a bot's account. Unlike `assistant`, it leaves `--character` free to name another. */
  bot?: LogCondition | Rule<boolean>;
  /** Tells the characters of a group apart where they have no names. */
  speakerId?: LogPath;
  /** The messages form a tree. Without `id`, each stands under its own. */
  tree?: { id?: LogPath; parent: LogPath; leaf?: LogPath };
  /** A second clock, which gives the zone of `time`. With `isSame`, it tells the very same moment. */
  utc?: { time: LogPath; isSame?: boolean };
  /** What stands between the parts of a text. Default: a line break. */
  joiner?: string;
  /** A list of parts may be stored as JSON text. In a product's export, such text is what the user saw. */
  hasStoredParts?: boolean;
  /** What the product writes into a text itself. */
  strip?: RegExp;
  /** Thinking that the product stores in a reply and folds away. */
  thinking?: RegExp;
  /** A number that rises with each row, and so gives their order. */
  counter?: LogPath;
  /** A whole account's export, most of whose chats are with people. */
  isAccount?: boolean;
}

/** On one line, as errors are, and ready for the config. */
export function formatLine(format: LogFormat): string {
  return `logFormat: ${stringify(format, { collectionStyle: "flow", lineWidth: 0 }).trim()}`;
}
