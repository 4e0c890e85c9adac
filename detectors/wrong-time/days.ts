import { DAY_MS, type Moment } from "../../bench/core/moment.js";
import type { NearDay } from "../languages/calendar.js";

// Lengths of time are in minutes.
export const HOUR = 60;
export const DAY: number = 24 * HOUR;

export const DAYS_FROM_TODAY: Readonly<Record<NearDay, number>> = {
  twoDaysAgo: -2,
  lastNight: -1,
  yesterday: -1,
  today: 0,
  laterToday: 0,
  tomorrow: 1,
  inTwoDays: 2,
};

/** Days since 1970, by the wall calendar. */
export function dayNumber({ year, month, day }: Pick<Moment, "year" | "month" | "day">): number {
  return Date.UTC(year, month - 1, day) / DAY_MS;
}

export function calendarDay(number: number): Pick<Moment, "year" | "month" | "day" | "weekday"> {
  const date = new Date(number * DAY_MS);
  const weekday = date.getUTCDay() || 7;
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate(), weekday };
}

/** The days that can be "today". Until people have slept, it can still be the day before. */
export function todays(now: Moment): number[] {
  return now.hour < 5 ? [dayNumber(now), dayNumber(now) - 1] : [dayNumber(now)];
}

export const withinDay = (minutes: number): number => ((minutes % DAY) + DAY) % DAY;
export const minuteOfDay = ({ hour, minute }: Moment): number => hour * HOUR + minute;

export function clockText(minutes: number): string {
  return new Date(withinDay(minutes) * 60_000).toISOString().slice(11, 16);
}
