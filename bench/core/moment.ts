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
const COMMON_TIME = /^(\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d{3})?)?)(Z|[+-][01]\d:[0-5]\d)?$/;
export const DAY_MS = 86_400_000;

export function isTimezone(name: string): boolean {
  try {
    return Temporal.Instant.fromEpochMilliseconds(0).toZonedDateTimeISO(name) !== undefined;
  } catch {
    return false;
  }
}

export function isIsoTime(text: string): boolean {
  try {
    return ISO_TIME.test(text) && (plainReading(text) ?? zonedTime(text, "UTC")) !== undefined;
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

/** The written time as if it were UTC, and its offset. Undefined for the rare spellings that are left to Temporal. */
function plainReading(text: string): { wallMs: number; offsetMs?: number } | undefined {
  const [, wall = "", zone] = COMMON_TIME.exec(text) ?? [];
  const wallMs = Date.parse(`${wall}Z`);
  // Date reads 30 February and 24:00 as the next day.
  if (new Date(wallMs).getUTCDate() !== Number(wall.slice(8, 10))) return undefined;
  return { wallMs, offsetMs: zone === undefined ? undefined : wallMs - Date.parse(text) };
}

const dailyOffsets = new Map<string, Map<number, number>>();

/** The zone's offset, if it is the same on the days around. Asking Temporal for every message is most of a log's cost. */
function steadyOffsetMs(epochMs: number, timezone: string): number | undefined {
  const known = dailyOffsets.get(timezone) ?? new Map<number, number>();
  dailyOffsets.set(timezone, known);
  const [first, ...others] = [-1, 0, 1, 2].map((step) => {
    const day = Math.floor(epochMs / DAY_MS) + step;
    if (!known.has(day))
      known.set(
        day,
        Temporal.Instant.fromEpochMilliseconds(day * DAY_MS).toZonedDateTimeISO(timezone).offsetNanoseconds / 1e6,
      );
    return known.get(day);
  });
  return others.every((offset) => offset === first) ? first : undefined;
}

function placed(text: string, timezone: string): { epochMs: number; offsetMs: number } {
  const reading = plainReading(text);
  const offsetMs = reading && steadyOffsetMs(reading.wallMs - (reading.offsetMs ?? 0), timezone);
  if (reading && offsetMs !== undefined) return { epochMs: reading.wallMs - (reading.offsetMs ?? offsetMs), offsetMs };
  const time = zonedTime(text, timezone);
  return { epochMs: time.epochMilliseconds, offsetMs: time.offsetNanoseconds / 1e6 };
}

export function momentOf(text: string, timezone: string): Moment {
  const { epochMs, offsetMs } = placed(text, timezone);
  const wall = new Date(epochMs + offsetMs);
  return {
    epochMs,
    timezone,
    offsetMinutes: offsetMs / 60_000,
    year: wall.getUTCFullYear(),
    month: wall.getUTCMonth() + 1,
    day: wall.getUTCDate(),
    weekday: wall.getUTCDay() || 7,
    hour: wall.getUTCHours(),
    minute: wall.getUTCMinutes(),
  };
}

export function clockTime({ hour, minute }: Moment): string {
  return `${String(hour).padStart(2, "0")}:${String(minute).padStart(2, "0")}`;
}
