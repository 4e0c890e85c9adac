import type { Moment } from "../../bench/core/moment.js";

const DAY_MS = 86_400_000;

/** Days since 1970, by the wall calendar. */
export function dayNumber({ year, month, day }: Pick<Moment, "year" | "month" | "day">): number {
  return Date.UTC(year, month - 1, day) / DAY_MS;
}

export function calendarDay(number: number): Pick<Moment, "year" | "month" | "day" | "weekday"> {
  const date = new Date(number * DAY_MS);
  return {
    year: date.getUTCFullYear(),
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    weekday: date.getUTCDay() || 7,
  };
}

/** Until people have slept, "today" can still be the day before. */
export function inSmallHours({ hour }: Moment): boolean {
  return hour < 5;
}
