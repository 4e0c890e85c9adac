import type { Place } from "../../core/errors.js";
import { isRecord } from "../document.js";

export type DateOrder = "dmy" | "mdy";

/** What settles a log that can be read in two ways, or that leaves something out. */
export interface LogOptions {
  character?: string;
  user?: string;
  timezone?: string;
  dateOrder?: DateOrder;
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
  place(): Place;
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Text that is not empty, or a number as text. */
export function stringOf(value: unknown): string | undefined {
  return (typeof value === "string" && value !== "") || typeof value === "number" ? `${value}` : undefined;
}
