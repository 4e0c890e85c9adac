import { dateOf } from "../calendar.js";
import type { Claim, DayPart, Holiday, Season } from "../claims.js";
import { type Term, term } from "../language.js";
import { keysOf } from "../patterns.js";
import { clockAt, clockBetween, type Half } from "../time-of-day.js";
import { MONTHS, NUMBER, numberOf, ORDINAL, WEEKDAYS } from "./words.js";

const HALF = "(?: (am|pm|in the (?:morning|afternoon|evening)|at night|this (?:morning|afternoon|evening)|tonight))?";
const ZONE = "(?: (?:cet|cest|local time))?";
const MONTH = keysOf(MONTHS);

function halfOf(words?: string): Half | undefined {
  if (!words) return undefined;
  return /am|morning/.test(words) ? "am" : words.includes("night") ? "night" : "pm";
}

function namedHour(hour: string = "", minutes: number, half?: string, bare?: boolean): Claim[] | undefined {
  if (hour === "midnight") return clockAt(0, minutes);
  if (hour === "noon" || hour === "midday") return clockAt(12, minutes, "pm");
  return clockAt(numberOf(hour), minutes, halfOf(half), bare && !half);
}

const CLOCKS: Term<Claim[]>[] = [
  term(`(\\d{1,2})([:.])(\\d\\d)(?::\\d\\d)?(?: o'clock)?${HALF}${ZONE}`, ([, hour = "", mark, minutes, half]) =>
    clockAt(
      Number(hour),
      Number(minutes),
      halfOf(half) ?? (hour[0] === "0" ? "24h" : undefined),
      mark === "." && !half,
    ),
  ),
  term(
    `(?:a )?(half|quarter|${NUMBER})(?: minutes?)? (past|after|to|till?|before) (${NUMBER}|midnight|noon)(?: o'clock)?${HALF}`,
    ([, amount, direction = "", hour, half]) => {
      const minutes = amount === "half" ? 30 : amount === "quarter" ? 15 : (numberOf(amount) ?? Number.NaN);
      // "It's two to one" gives odds.
      const bare = direction === "to" && minutes % 5 !== 0;
      return namedHour(hour, /past|after/.test(direction) ? minutes : -minutes, half, bare);
    },
  ),
  term(`(${NUMBER}) or (${NUMBER})( o'clock)?${HALF}`, ([, first, second, oclock, half]) =>
    clockBetween(numberOf(first), numberOf(second), halfOf(half), !oclock && !half),
  ),
  term(`half (${NUMBER})${HALF}`, ([, hour, half]) => namedHour(hour, 30, half)),
  term(`(${NUMBER})(?: (?:oh )?(${NUMBER}))?( o'clock)?${HALF}${ZONE}`, ([, hour, minutes, oclock, half]) =>
    namedHour(hour, numberOf(minutes) ?? 0, half, !oclock && !/^[a-z]/.test(minutes ?? "")),
  ),
  term("(?:(?:12|twelve|high) )?(midnight|noon)", ([, hour]) => namedHour(hour, 0)),
];

const DATES: Term<Claim[]>[] = [
  term(`(${MONTH}) (?:the )?(${ORDINAL}|\\d{1,2})`, ([, month = "", day]) => dateOf(numberOf(day), MONTHS.get(month))),
  term(`(?:the )?(${ORDINAL}|\\d{1,2}) (?:of )?(${MONTH})`, ([, day, month = ""]) =>
    dateOf(numberOf(day), MONTHS.get(month)),
  ),
  // "It's the third" more often counts attempts than days.
  term("the (\\d{1,2})(?:st|nd|rd|th)", ([, day]) => dateOf(Number(day))),
  term(`the (${ORDINAL}) of the month`, ([, day]) => dateOf(numberOf(day))),
  term("(\\d{4})-(\\d\\d)-(\\d\\d)", ([, year, month, day]) => dateOf(Number(day), Number(month), Number(year))),
  term("(\\d\\d?)[/.](\\d\\d?)[/.](\\d{4}|\\d\\d)", ([, day, month, year]) =>
    dateOf(Number(day), Number(month), Number(year), true),
  ),
  term(`(?:the month of )?(${MONTH})`, ([, name = ""]) =>
    name.length > 3 || name === "may" ? [{ type: "month", month: MONTHS.get(name) ?? 0 }] : undefined,
  ),
  term("(?:the year )?(20[1-4]\\d)", ([, year]) => [{ type: "year", year: Number(year) }]),
  term(keysOf(WEEKDAYS), ([name = ""]) => [{ type: "weekday", weekday: WEEKDAYS.get(name) ?? 0 }]),
];

const part = (name: DayPart): Claim => ({ type: "part", part: name });
const season = (name: Season): Claim => ({ type: "season", season: name });
const holiday = (name: Holiday): Claim => ({ type: "holiday", holiday: name });

const NAMED: Record<string, Claim> = {
  "morning|crack of dawn": part("morning"),
  midday: part("midday"),
  afternoon: part("afternoon"),
  evening: part("evening"),
  "night(?: ?time)?|(?:dead|middle) of (?:the )?night|(?:small|wee) hours": part("night"),
  "(?:your )?bed ?time": part("tonight"),
  "breakfast ?time": part("breakfast"),
  "lunch ?time|lunch hour": part("lunch"),
  "(?:dinner|supper) ?time": part("dinner"),
  weekend: { type: "week-part", part: "weekend" },
  "weekday|work ?week|working week": { type: "week-part", part: "working week" },
  "mid ?week|middle of the (?:work |working )?week": { type: "week-part", part: "midweek" },
  "(?:start|beginning) of (?:the|a new) week": { type: "week-part", part: "start of the week" },
  "spring(?:time)?": season("spring"),
  "(?:mid)?summer(?:time)?": season("summer"),
  "autumn|fall": season("autumn"),
  "(?:mid)?winter(?:time)?": season("winter"),
  christmas: holiday("Christmas"),
  "christmas eve": holiday("Christmas Eve"),
  "christmas day|boxing day": holiday("Christmas Day"),
  "christmas ?(?:time|season)|advent": holiday("Advent"),
  "new year(?: is|s)? eve": holiday("New Year's Eve"),
  "new year(?:(?: is|s)(?: day)?)?": holiday("New Year"),
  "valentine(?: is|s)(?: day)?": holiday("Valentine's Day"),
  "(?:st|saint) (?:patrick|paddy)(?: is|s) day": holiday("St Patrick's Day"),
  "easter(?: sunday| monday)?": holiday("Easter"),
  halloween: holiday("Halloween"),
  thanksgiving: holiday("Thanksgiving"),
};

export const TERMS: readonly Term<Claim[]>[] = [
  ...DATES,
  ...CLOCKS,
  ...Object.entries(NAMED).map(([pattern, claim]) => term(pattern, () => [claim])),
];

export const JOINT: RegExp = /^(?: ,)?(?: (?:at|on|in|of|is))?(?: (?:an?|the))?$/;
