import { folded, list } from "./lists.js";

export type DayPart = "morning" | "midday" | "afternoon" | "evening" | "night" | "tonight" | Meal;
type Meal = "breakfast" | "lunch" | "dinner";
export type WeekPart = "weekend" | "workingWeek" | "midweek" | "startOfTheWeek";
export type Season = "spring" | "summer" | "autumn" | "winter";
export type Feast = Yuletide | "valentinesDay" | "stPatricksDay" | "mayDay" | "halloween" | "thanksgiving" | Eastertide;
type Yuletide = "advent" | "stNicholasDay" | "christmasEve" | "christmasDay" | "christmas" | "newYearsEve" | "newYear";
type Eastertide = "carnival" | "goodFriday" | "easter" | "whitsun";
export type NearDay = "twoDaysAgo" | "lastNight" | "yesterday" | "laterToday" | "today" | "inTwoDays" | "tomorrow";
export type Unit = "second" | "minute" | "hour" | "day" | "week" | "month" | "year";

/** The words for times. Strings are patterns, and of two that start at one word the earlier wins. */
export interface Calendar {
  /** Folded number words, ordinals among them. */
  numbers: ReadonlyMap<string, number>;
  /** Monday is 1. */
  weekdays: ReadonlyMap<string, number>;
  /** January is 1. */
  months: ReadonlyMap<string, number>;
  /** A cardinal, in figures or in words. */
  number: string;
  /** With the groups `day`, `month` and `year`. `figures` is a whole date such as 3/4/2026. */
  date: string;
  /** With the groups of `ClockGroup`. */
  clock: string;
  named: Readonly<Record<Feast | WeekPart | Season | DayPart, string>>;
  nearDays: Readonly<Record<NearDay, string>>;
  units: Readonly<Record<Unit, string>>;
  /** What may stand between the pieces of "Friday evening at six". */
  joints: ReadonlySet<string>;
  /** Minutes from the named hour, for the group `fraction`. */
  fractions: ReadonlyMap<string, number>;
}

/**
 * `hour` may be "3:42", and `orHour` is the second of "seven or eight". `past` and `to` hold minutes. `oclock` makes a
 * number a time, and `idiom` unmakes one. The rest name an hour or a half of the day.
 */
export type ClockGroup =
  | ("hour" | "orHour" | "past" | "to" | "fraction" | "oclock" | "idiom")
  | ("noon" | "midnight" | "am" | "pm" | "atNight" | "atMidday");

/** Counts the words up from `first`. Those joined by a bar count as one. */
export function numbered(words: string, first: number): [string, number][] {
  return list(folded(words)).flatMap((same, at) => same.split("|").map((word): [string, number] => [word, first + at]));
}

/** A pattern for any of the words, the longest first. */
export function anyOf(words: Iterable<readonly [string, number]>): string {
  const longestFirst = Array.from(words, ([word]) => word).sort((a, b) => b.length - a.length);
  return `(${longestFirst.join("|")})`;
}

/** A pattern for any of the entries, with a group named after the one that matched. */
export function byName(patterns: Readonly<Record<string, string>>): string {
  return Object.entries(patterns)
    .map(([name, pattern]) => `${name}:(${pattern})`)
    .join("|");
}
