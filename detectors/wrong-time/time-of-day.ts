import type { Moment } from "../../bench/core/moment.js";
import { type ClockClaim, DAY, type DayPart, type Fault, HOUR, type Stance } from "./claims.js";
import type { Options } from "./options.js";

/** From and until, in hours. */
const PARTS: Record<DayPart, readonly [number, number]> = {
  morning: [4, 12],
  midday: [11, 15],
  afternoon: [11.5, 18.5],
  evening: [16.5, 3],
  night: [21, 5.5],
  tonight: [16.5, 5.5],
  breakfast: [4, 12],
  lunch: [11, 15],
  dinner: [16.5, 23.5],
  sunrise: [3, 10],
  sunset: [14.5, 23.5],
  // The latitude is unknown, so both allow for a northern summer and winter.
  daylight: [4, 22],
  darkness: [15, 9.5],
  "this morning": [0, 12.5],
};
/** How long "almost evening" and "past midnight" stay true. */
const APPROACH = 2 * HOUR;
const AFTERMATH = 3 * HOUR;
const AFTERMATH_OF_MIDNIGHT = 5.5 * HOUR;

const withinDay = (minutes: number): number => ((minutes % DAY) + DAY) % DAY;
const twoDigits = (value: number): string => String(value).padStart(2, "0");

export function minuteOfDay({ hour, minute }: Moment): number {
  return hour * HOUR + minute;
}

export function clockText(minutes: number): string {
  const time = withinDay(minutes);
  return `${twoDigits(Math.floor(time / HOUR))}:${twoDigits(time % HOUR)}`;
}

/** Which half of the day the words name. At "night" the hour itself decides. */
export type Half = "am" | "pm" | "night" | "midday" | "24h";

/** `minutes` may be negative, as in "ten to six". */
export function clockAt(
  hour: number | undefined,
  minutes: number,
  half?: Half,
  bare?: boolean,
): ClockClaim[] | undefined {
  if (hour === undefined || hour > 24 || !(Math.abs(minutes) < HOUR)) return undefined;
  const early = hour % 12;
  const hours = {
    am: [early],
    pm: [early + 12],
    night: [early < 6 ? early : early + 12],
    midday: [early < 6 ? early + 12 : early],
    "24h": [hour],
    either: [early, early + 12],
  }[hour > 12 || hour === 0 ? "24h" : (half ?? "either")];
  return [{ type: "clock", readings: hours.map((each) => withinDay(each * HOUR + minutes)), bare }];
}

/** "Seven or eight" covers the hour between the two and half an hour on either side. */
export function clockBetween(first?: number, second?: number, half?: Half, bare?: boolean): ClockClaim[] | undefined {
  if (first === undefined || second !== first + 1) return undefined;
  const starts = clockAt(first, 0, half)?.[0]?.readings ?? [];
  const readings = starts.flatMap((start) => [-30, 0, 30, 60, 90].map((minutes) => withinDay(start + minutes)));
  return readings.length > 0 ? [{ type: "clock", readings, bare }] : undefined;
}

export function clockFault({ readings }: ClockClaim, stance: Stance, now: Moment, options: Options): Fault | undefined {
  const hedged = stance.hedged || stance.approaching || stance.passed;
  const tolerance = Math.max(options.toleranceMinutes, hedged ? options.hedgedToleranceMinutes : 0);
  const actual = minuteOfDay(now);
  const offsets = readings.map((reading) => withinDay(reading - actual + DAY / 2) - DAY / 2);
  const aftermath = readings.length === 1 && readings[0] === 0 ? AFTERMATH_OF_MIDNIGHT : AFTERMATH;
  const lag = Math.max(tolerance, stance.passed ? aftermath : 0);
  if (offsets.some((offset) => offset <= tolerance && offset >= -lag)) return undefined;
  const offsetMinutes = offsets.reduce((a, b) => (Math.abs(b) < Math.abs(a) ? b : a));
  const claimed = `${hedged ? "about " : ""}${clockText(actual + offsetMinutes)}`;
  return { reason: `says ${claimed} at ${clockText(actual)}`, offsetMinutes };
}

export function partFault(part: DayPart, stance: Stance, now: Moment): Fault | undefined {
  const from = PARTS[part][0] * HOUR - (stance.approaching ? APPROACH : 0);
  const until = PARTS[part][1] * HOUR + (stance.passed ? AFTERMATH : 0);
  const actual = minuteOfDay(now);
  if (withinDay(actual - from) <= withinDay(until - from)) return undefined;
  const name = part === "tonight" ? "evening or night" : part.replace("this ", "");
  return { reason: `${name} ${stance.greeting ? "greeting" : "remark"} at ${clockText(actual)}` };
}
