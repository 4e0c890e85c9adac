import { DAY, HOUR, type Stretch } from "./claims.js";

export const WEEK: number = 7 * DAY;
export const MONTH: number = 30 * DAY;
export const YEAR: number = 365 * DAY;

// People round durations freely, and nobody is wrong by a few minutes.
const ROUNDING = 1.5;
const SLACK = 10;

/** "three days", or "two to three hours". The unit is in minutes. */
export function counted(low: number, high: number, unit: number): Stretch {
  // Days are counted on the calendar, and "a month" is anything that rounds to one.
  const grain = unit === DAY ? DAY : unit / 2;
  return {
    least: Math.max(0, Math.min((low * unit) / ROUNDING, Math.max(low * unit - grain, unit / 3)) - SLACK),
    most: Math.max(high * unit * ROUNDING, high * unit + grain) + SLACK,
  };
}

/** "a few days" */
export function aFew(unit: number): Stretch {
  return counted(2, unit < HOUR ? 30 : 7, unit);
}

/** "days" */
export function several(unit: number): Stretch {
  return counted(2, unit < HOUR ? 60 : 30, unit);
}

export const AGES: Stretch = { least: 3 * HOUR, most: Infinity };
export const A_WHILE: Stretch = { least: HOUR / 2, most: Infinity };
export const NOT_LONG: Stretch = { least: 0, most: WEEK };
export const JUST_NOW: Stretch = { least: 0, most: 3 * HOUR };
export const EARLIER_TODAY: Stretch = { least: 0, most: 14 * HOUR, daysAgo: 0 };
export const YESTERDAY: Stretch = { least: 20 * HOUR, most: 30 * HOUR, daysAgo: 1 };
export const LAST_NIGHT: Stretch = { least: 3 * HOUR, most: 30 * HOUR, daysAgo: 1 };
export const DAY_BEFORE_YESTERDAY: Stretch = { least: 40 * HOUR, most: 54 * HOUR, daysAgo: 2 };
export const THE_OTHER_DAY: Stretch = { least: 12 * HOUR, most: Infinity };
export const LAST_WEEK: Stretch = { least: 2 * DAY, most: 15 * DAY };
export const LAST_MONTH: Stretch = { least: 5 * DAY, most: 62 * DAY };

export function stretchText(minutes: number): string {
  const [unit, name] = minutes < 2 * HOUR ? [1, "minute"] : minutes < 2 * DAY ? [HOUR, "hour"] : [DAY, "day"];
  const count = Math.round(minutes / unit);
  return `${count} ${name}${count === 1 ? "" : "s"}`;
}
