export type DayPart =
  | "morning"
  | "midday"
  | "afternoon"
  | "evening"
  | "night"
  | "tonight"
  | "breakfast"
  | "lunch"
  | "dinner"
  | "sunrise"
  | "sunset"
  | "daylight"
  | "darkness"
  | "this morning";

export type Season = "spring" | "summer" | "autumn" | "winter";

export type Holiday =
  | "Christmas"
  | "Christmas Eve"
  | "Christmas Day"
  | "Advent"
  | "St Nicholas Day"
  | "New Year's Eve"
  | "New Year"
  | "Valentine's Day"
  | "St Patrick's Day"
  | "Carnival"
  | "Good Friday"
  | "Easter"
  | "Whitsun"
  | "Halloween"
  | "Thanksgiving";

export interface ClockClaim {
  type: "clock";
  /** Minutes after midnight. There are two without am or pm. */
  readings: number[];
  /** Nothing but its frame makes it a time: "nine", "fünf vor zwölf". */
  bare?: boolean;
}

export interface DateClaim {
  type: "date";
  day: number;
  month?: number;
  /** "4/3" is either 4 March or 3 April. */
  swappable?: boolean;
}

export type CalendarClaim =
  | { type: "weekday"; weekday: number }
  | { type: "week-part"; part: "weekend" | "working week" | "midweek" | "start of the week" }
  | DateClaim
  | { type: "month"; month: number }
  | { type: "year"; year: number }
  | { type: "season"; season: Season }
  | { type: "holiday"; holiday: Holiday };

/** What a time expression would say about now, if its sentence is about now. */
export type Claim = ClockClaim | { type: "part"; part: DayPart } | CalendarClaim;

/** How the words around a time expression put it forward. */
export interface Stance {
  /** Days from today: 1 for "tomorrow is". */
  shift: number;
  /** "about", "gegen" */
  hedged: boolean;
  /** "almost", "bald" */
  approaching: boolean;
  /** "past", "nach" */
  passed: boolean;
  greeting: boolean;
  /** The day is named as such, by "today" or in answer to a question, so the small hours get no leeway. */
  exactDay: boolean;
}

/** A stretch of time in minutes, as far as the words can be stretched. */
export interface Stretch {
  least: number;
  most: number;
  /** For "yesterday" and "this morning", which count calendar days. */
  daysAgo?: number;
}

/** Why a claim is wrong. */
export interface Fault {
  reason: string;
  offsetMinutes?: number;
}

export const HOUR = 60;
export const DAY: number = 24 * HOUR;

export const DAY_TYPES: readonly Claim["type"][] = ["weekday", "week-part", "date", "month", "year", "holiday"];
export const ALL_TYPES: readonly Claim["type"][] = [...DAY_TYPES, "season", "clock", "part"];
