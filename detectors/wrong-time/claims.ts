import type { Calendar, ClockGroup, DayPart, WeekPart } from "../languages/calendar.js";
import { list } from "../languages/lists.js";
import { calendarDay, HOUR, withinDay } from "./days.js";
import { FEASTS, isFeast, isSeason, SEASONS } from "./feasts.js";
import { entryOf, type Groups } from "./frames.js";

export interface ClockClaim {
  type: "clock";
  name: string;
  /** Minutes after midnight. There are two without am or pm. */
  readings: number[];
  /** Nothing but its frame makes it a time: "nine", "fünf vor zwölf". */
  bare: boolean;
}

export interface PartClaim {
  type: "part";
  name: string;
  hours: Hours;
}

export interface DayClaim {
  type: "weekday" | "week-part" | "date" | "month" | "year" | "season" | "holiday";
  name: string;
  holds(day: number, timezone: string, greeting: boolean): boolean;
}

/** What a time expression would say about now, if its sentence is about now. */
export type Claim = ClockClaim | PartClaim | DayClaim;

/** From and until. */
type Hours = readonly [number, number];

const PARTS: Record<DayPart | "sunrise" | "sunset" | "daylight" | "darkness" | "startOfDay" | "endOfDay", Hours> = {
  morning: [4, 12],
  midday: [11, 15],
  afternoon: [11.5, 18.5],
  evening: [16.5, 3],
  night: [21, 5.5],
  tonight: [16.5, 5.5],
  breakfast: [4, 12],
  lunch: [11, 15],
  dinner: [16.5, 23.5],
  // The latitude is unknown, so the sky allows for a northern summer and winter.
  sunrise: [3, 10],
  sunset: [14.5, 23.5],
  daylight: [4, 22],
  darkness: [15, 9.5],
  startOfDay: [0, 13],
  endOfDay: [10.5, 5.5],
};
// Friday is both a working day and the start of the weekend.
const WEEK_PARTS: Record<WeekPart, number[]> = {
  weekend: [5, 6, 7],
  workingWeek: [1, 2, 3, 4, 5],
  midweek: [2, 3, 4],
  startOfTheWeek: [7, 1, 2],
};
export const WEEKDAYS: string[] = list("Monday Tuesday Wednesday Thursday Friday Saturday Sunday");
export const MONTHS: string[] = list(`January February March April May June July August September October November
  December`);

export const TONIGHT: PartClaim = { type: "part", name: "evening or night", hours: PARTS.tonight };

const spaced = (name: string): string => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
const titled = (name: string): string =>
  spaced(name)
    .replace(/\b[a-z]/g, (letter) => letter.toUpperCase())
    .replace(/(?<=Year|Valentine|Patrick)s/, "'s");

export function numberOf(words: string | undefined, { numbers }: Calendar): number {
  return words === undefined ? Number.NaN : (numbers.get(words) ?? Number.parseInt(words, 10));
}

function field(type: "weekday" | "month" | "year", value: number, name: string = String(value)): DayClaim[] {
  return [{ type, name, holds: (day) => calendarDay(day)[type] === value }];
}

/** "4/3" is `swappable`: either 4 March or 3 April. */
function dateOf(day: number, month?: number, year?: number, swappable?: boolean): DayClaim[] {
  if (swappable && month && month > 12) return dateOf(month, day, year);
  if (!(day >= 1 && day <= 31) || (month ?? 0) > 12) return [];
  const holds = (number: number): boolean => {
    const on = calendarDay(number);
    return (
      (on.day === day && on.month === (month ?? on.month)) || (!!swappable && on.day === month && on.month === day)
    );
  };
  const name = month ? `${day} ${MONTHS[month - 1]}` : `day ${day} of the month`;
  return [{ type: "date", name, holds }, ...(year ? field("year", year < 100 ? 2000 + year : year) : [])];
}

/** A date or a year that is one token. */
function figuresOf(text: string, dayFirst: boolean): DayClaim[] | undefined {
  const [first = 0, second, third] = text.split(/[-./]/).map(Number);
  if (/^20[1-4]\d$/.test(text)) return field("year", first);
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return dateOf(third ?? 0, second, first);
  return /^\d\d?[./]\d\d?[./](?:\d\d){1,2}$/.test(text) ? dateOf(first, second, third, !dayFirst) : undefined;
}

function clockOf(groups: Partial<Record<ClockGroup, string>>, calendar: Calendar): ClockClaim[] {
  const { hour: written = "", orHour, past, to, fraction, oclock, idiom, noon, midnight } = groups;
  if (idiom) return [{ type: "clock", name: idiom, readings: [], bare: true }];
  const [, mark, figures] = /^\d\d?(?:([:.])(\d\d)(?::\d\d)?)?$/.exec(written) ?? [];
  const hour = midnight ? 0 : noon ? 12 : numberOf(written, calendar);
  const amount = (words?: string): number => (words ? numberOf(words, calendar) : 0);
  const minutes = amount(figures) + amount(past) - amount(to) + (calendar.fractions.get(fraction ?? "") ?? 0);
  const garbled = /\d[^\d]/.test(written) && !mark;
  if (garbled || !(hour <= 24 && Math.abs(minutes) < HOUR) || (orHour && amount(orHour) !== hour + 1)) return [];
  const early = hour % 12;
  const halves = {
    am: early,
    pm: early + 12,
    atNight: early + (early < 6 ? 0 : 12),
    atMidday: early + (early < 6 ? 12 : 0),
  };
  const half = hour > 12 || noon || midnight ? hour : entryOf(halves, groups)?.[1];
  const hours = half !== undefined ? [half] : written.startsWith("0") ? [hour] : [early, early + 12];
  // "Seven or eight" covers the hour between the two and half an hour on either side.
  const spread = orHour ? [-30, 0, 30, 60, 90] : [minutes];
  const readings = hours.flatMap((each) => spread.map((minute) => withinDay(each * HOUR + minute)));
  const marked = oclock ?? past ?? to ?? fraction ?? noon ?? midnight ?? entryOf(halves, groups);
  return [{ type: "clock", name: String(withinDay(early * HOUR + minutes)), readings, bare: !marked && mark !== ":" }];
}

/** The claims that a match names in its groups. */
export function claimsOf(groups: Groups, calendar: Calendar): Claim[] {
  const figures = figuresOf(groups.year ?? groups.day ?? groups.hour ?? "", groups.day !== undefined);
  if (figures) return groups.month ? [...claimsOf({ month: groups.month }, calendar), ...figures] : figures;
  const month = calendar.months.get(groups.month ?? "");
  if (groups.day)
    return dateOf(numberOf(groups.day, calendar), month ?? (Number(groups.day.split(".")[1]) || undefined));
  if (month) return field("month", month, MONTHS[month - 1]);
  const weekday = calendar.weekdays.get(groups.weekday ?? "");
  if (weekday) return field("weekday", weekday, WEEKDAYS[weekday - 1]);
  if (groups.hour ?? groups.noon ?? groups.midnight ?? groups.idiom) return clockOf(groups, calendar);
  return namedClaims(groups);
}

function namedClaims(groups: Groups): Claim[] {
  const [part, hours] = entryOf(PARTS, groups) ?? [];
  if (part && hours) return [part === "tonight" ? TONIGHT : { type: "part", name: spaced(part), hours }];
  const [days, weekdays] = entryOf(WEEK_PARTS, groups) ?? [];
  if (days && weekdays)
    return [{ type: "week-part", name: spaced(days), holds: (day) => weekdays.includes(calendarDay(day).weekday) }];
  const [season] = entryOf(SEASONS, groups) ?? [];
  if (season) return [{ type: "season", name: season, holds: (day, zone) => isSeason(season, day, zone) }];
  const [feast] = entryOf(FEASTS, groups) ?? [];
  return feast ? [{ type: "holiday", name: titled(feast), holds: (day, _, wish) => isFeast(feast, day, wish) }] : [];
}
