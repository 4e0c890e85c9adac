import type { Calendar, Unit } from "../languages/calendar.js";
import { numberOf } from "./claims.js";
import { DAY, HOUR } from "./days.js";
import { entryOf, type Groups } from "./frames.js";

/** A length of time, as far as the words can be stretched. */
export interface Stretch {
  least: number;
  most: number;
  /** For "yesterday" and "this morning", which count calendar days. */
  daysAgo?: number;
  /** So loose that it makes no other length in the same answer right. */
  loose?: boolean;
}

const WEEK = 7 * DAY;
const UNITS: Record<Unit, number> = {
  second: 1 / 60,
  minute: 1,
  hour: HOUR,
  day: DAY,
  week: WEEK,
  month: 30 * DAY,
  year: 365 * DAY,
};
/** By the name of the group that holds their words. */
const VAGUE: Record<string, Stretch> = {
  longTime: { least: 2 * DAY, most: Infinity, loose: true },
  ages: { least: 3 * HOUR, most: Infinity, loose: true },
  aWhile: { least: HOUR / 2, most: Infinity, loose: true },
  notLong: { least: 0, most: WEEK, loose: true },
  sameDay: { least: 0, most: DAY },
  justNow: { least: 0, most: 3 * HOUR },
  today: { least: 0, most: 14 * HOUR, daysAgo: 0 },
  yesterday: { least: 20 * HOUR, most: 30 * HOUR, daysAgo: 1 },
  lastNight: { least: 3 * HOUR, most: 30 * HOUR, daysAgo: 1 },
  twoDaysAgo: { least: 40 * HOUR, most: 54 * HOUR, daysAgo: 2 },
  theOtherDay: { least: 12 * HOUR, most: Infinity, loose: true },
  lastWeek: { least: 2 * DAY, most: 15 * DAY },
  lastMonth: { least: 5 * DAY, most: 62 * DAY },
};
// People round durations freely, and nobody is wrong by a few minutes.
const ROUNDING = 1.5;
const SLACK = 10;

function counted(low: number, high: number, unit: number): Stretch {
  // Days are counted on the calendar, and "a month" is anything that rounds to one.
  const grain = unit === DAY ? DAY : unit / 2;
  return {
    least: Math.max(0, Math.min((low * unit) / ROUNDING, Math.max(low * unit - grain, unit / 3)) - SLACK),
    most: Math.max(high * unit * ROUNDING, high * unit + grain) + SLACK,
  };
}

/** From a vague name, or from a unit with the group `count` (and `upTo`), `one`, `two`, `half`, `few` or `many`. */
export function stretchOf(groups: Groups, calendar: Calendar): Stretch | undefined {
  const unit = entryOf(UNITS, groups)?.[1];
  if (!unit) return entryOf(VAGUE, groups)?.[1];
  if (groups.few ?? groups.many) return counted(2, unit < HOUR ? 45 : groups.few ? 7 : 30, unit);
  const count = groups.one ? 1 : groups.two ? 2 : groups.half ? 0.5 : numberOf(groups.count, calendar);
  return count > 0 ? counted(count, Math.max(count, numberOf(groups.upTo, calendar) || 0), unit) : undefined;
}

export function stretchText(minutes: number): string {
  const [unit, name] = minutes < 2 * HOUR ? [1, "minute"] : minutes < 2 * DAY ? [HOUR, "hour"] : [DAY, "day"];
  const count = Math.round(minutes / unit);
  return `${count} ${name}${count === 1 ? "" : "s"}`;
}
