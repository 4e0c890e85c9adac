import type { Place } from "../../core/errors.js";
import { isRecord } from "../document.js";
import type { LogFormat } from "./log-format.js";

export type DateOrder = "dmy" | "mdy";

/** What settles a log that can be read in two ways, or that leaves something out. */
export interface LogOptions {
  character?: string;
  user?: string;
  timezone?: string;
  dateOrder?: DateOrder;
  logFormat?: LogFormat;
}

/** One message as a log states it. */
export interface Entry {
  speaker?: string;
  /** Where the format tells. Otherwise it follows from the speaker. */
  role?: string;
  text: string;
  /** In any spelling. */
  time?: string | number;
  /** A picture, a voice message or a deleted message. */
  wordless?: boolean;
  /** Labels, for a log that serves as a fixture. */
  expect?: unknown;
  /** Lazy, since finding a line in JSON takes a second parse. */
  place(): Place;
}

/** One conversation from a foreign format, before roles and times are worked out. */
export interface Log {
  id?: string;
  language?: string;
  timezone?: string;
  debate?: boolean;
  entries: Entry[];
  /** For rows, which a database may dump in any order: how they were read. */
  format?: LogFormat;
  place(): Place;
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** How MongoDB and Firestore wrap an id, a time or a long number in their dumps. */
const WRAPPERS = ["$date", "$numberLong", "$oid", "_seconds", "seconds"];

/** Text that is not empty, or a number as text. */
export function stringOf(value: unknown): string | undefined {
  if (isRecord(value)) return stringOf(WRAPPERS.map((key) => value[key]).find((part) => part !== undefined));
  return (typeof value === "string" && value !== "") || typeof value === "number" ? `${value}` : undefined;
}
