import { Temporal } from "temporal-polyfill";

/** An instant as the people in the conversation see it. */
export interface Moment {
  epochMs: number;
  timezone: string;
  offsetMinutes: number;
  year: number;
  /** 1 is January. */
  month: number;
  day: number;
  /** 1 is Monday, 7 is Sunday. */
  weekday: number;
  hour: number;
  minute: number;
}

const ISO_TIME = /^\d{4}-\d{2}-\d{2}[T ]\d{2}:\d{2}(?::\d{2}(?:[.,]\d{1,9})?)?(Z|[+-]\d{2}(?::?\d{2})?)?$/i;

export function isTimezone(name: string): boolean {
  try {
    return Temporal.Instant.fromEpochMilliseconds(0).toZonedDateTimeISO(name) !== undefined;
  } catch {
    return false;
  }
}

export function isIsoTime(text: string): boolean {
  try {
    return ISO_TIME.test(text) && zonedTime(text, "UTC") !== undefined;
  } catch {
    return false;
  }
}

/** Text without an offset is wall time in the zone; an hour that occurs twice is read as its first occurrence. */
export function zonedTime(text: string, timezone: string): Temporal.ZonedDateTime {
  return ISO_TIME.exec(text)?.[1]
    ? Temporal.Instant.from(text).toZonedDateTimeISO(timezone)
    : Temporal.PlainDateTime.from(text).toZonedDateTime(timezone);
}

export function momentOf(text: string, timezone: string): Moment {
  const time = zonedTime(text, timezone);
  return {
    epochMs: time.epochMilliseconds,
    timezone,
    offsetMinutes: time.offsetNanoseconds / 60e9,
    year: time.year,
    month: time.month,
    day: time.day,
    weekday: time.dayOfWeek,
    hour: time.hour,
    minute: time.minute,
  };
}

export function clockTime({ hour, minute }: Moment): string {
  return `${String(hour).padStart(2, "0")}:${String(minute).padStart(2, "0")}`;
}
