import type { Moment } from "../../bench/core/moment.js";
import type { CalendarClaim, Fault, Stance } from "./claims.js";
import { calendarDay, dayNumber, inSmallHours } from "./days.js";
import { isHoliday, isSeason } from "./feasts.js";

export const WEEKDAY_NAMES: readonly string[] = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");
const MONTH_NAMES = "January February March April May June July August September October November December".split(" ");

// Friday is both a working day and the start of the weekend.
const WEEK_PARTS = {
  weekend: [5, 6, 7],
  "working week": [1, 2, 3, 4, 5],
  midweek: [2, 3, 4],
  "start of the week": [7, 1, 2],
};

/** How many days ahead "almost" reaches. */
const APPROACH: Record<CalendarClaim["type"], number> = {
  weekday: 2,
  "week-part": 2,
  date: 7,
  month: 21,
  year: 92,
  season: 45,
  holiday: 60,
};

function holdsOn(claim: CalendarClaim, number: number, { greeting }: Stance, timezone: string): boolean {
  const { year, month, day, weekday } = calendarDay(number);
  switch (claim.type) {
    case "weekday":
      return claim.weekday === weekday;
    case "week-part":
      return WEEK_PARTS[claim.part].includes(weekday);
    case "date":
      return (
        (claim.day === day && (claim.month ?? month) === month) ||
        (claim.swappable === true && claim.day === month && claim.month === day)
      );
    case "month":
      return claim.month === month;
    case "year":
      return claim.year === year;
    case "season":
      return isSeason(claim.season, number, timezone);
    case "holiday":
      return isHoliday(claim.holiday, number, greeting);
  }
}

function nameOf(claim: CalendarClaim): string | undefined {
  switch (claim.type) {
    case "weekday":
      return WEEKDAY_NAMES[claim.weekday - 1];
    case "week-part":
      return claim.part;
    case "date":
      return claim.month ? `${claim.day} ${MONTH_NAMES[claim.month - 1]}` : `day ${claim.day} of the month`;
    case "month":
      return MONTH_NAMES[claim.month - 1];
    case "year":
      return String(claim.year);
    case "season":
      return claim.season;
    case "holiday":
      return claim.holiday;
  }
}

export function calendarFault(claim: CalendarClaim, stance: Stance, now: Moment): Fault | undefined {
  if (stance.passed) return undefined;
  const meant = dayNumber(now) + stance.shift;
  const first = inSmallHours(now) && !stance.exactDay ? meant - 1 : meant;
  const last = stance.approaching ? meant + APPROACH[claim.type] : meant;
  for (let day = first; day <= last; day++) {
    if (holdsOn(claim, day, stance, now.timezone)) return undefined;
  }
  const subject = ["two days ago was ", "yesterday was ", "", "tomorrow is ", "in two days it is "][stance.shift + 2];
  const actual = `${WEEKDAY_NAMES[now.weekday - 1]}, ${now.day} ${MONTH_NAMES[now.month - 1]} ${now.year}`;
  return { reason: `says ${subject}${stance.approaching ? "almost " : ""}${nameOf(claim)} on ${actual}` };
}

/** The claims of a written date, unless no calendar has it. */
export function dateOf(day?: number, month?: number, year?: number, swappable?: boolean): CalendarClaim[] | undefined {
  if (swappable && day !== undefined && month !== undefined && month > 12) return dateOf(month, day, year);
  if (!day || day > 31 || (month !== undefined && !(month >= 1 && month <= 12))) return undefined;
  const date: CalendarClaim = { type: "date", day, month, swappable };
  return year ? [date, { type: "year", year: year < 100 ? 2000 + year : year }] : [date];
}
