import type { Moment } from "../../bench/core/moment.js";
import type { Grammar, Period } from "./language.js";

/** The time that a clause names. */
export interface When {
  day?: "today" | "yesterday" | "long ago";
  period?: Period;
  clock?: { hour: number; half?: "am" | "pm" };
  /** It was named in an earlier clause, so it may not hold to the hour. */
  inherited?: boolean;
}

/** From one instant to another, in milliseconds. */
export interface Stretch {
  from: number;
  to: number;
}

export const HOUR_MS = 3_600_000;
// Until this hour people call the day before "today".
const SMALL_HOURS = 4;
// A bare "at three" is the afternoon, while "at six" may be either.
const FIRST_WAKING_HOUR = 5;
const JUST_HOURS = 3;

/** Generous, and overlapping, since people do not agree on them. */
const HOURS: Partial<Record<Period, readonly [number, number]>> = {
  morning: [4, 12],
  noon: [11, 14.5],
  afternoon: [12, 18.5],
  evening: [17, 24],
  night: [17, 30],
};

export function whenOf(forms: string, grammar: Grammar): When {
  const period = grammar.periods.find(([, pattern]) => pattern.test(forms))?.[0];
  const clock = grammar.clock(forms);
  if (grammar.today.test(forms)) return { day: "today", period, clock };
  if (grammar.longAgo.test(forms)) return { day: "long ago" };
  return { day: grammar.yesterday.test(forms) ? "yesterday" : undefined, period, clock };
}

export function midnightBefore(now: Moment): number {
  return now.epochMs - (now.epochMs % 60_000) - (now.hour + now.minute / 60) * HOUR_MS;
}

/** `passed` is the hours of that day that have gone by. */
function hoursOf({ period, clock }: When, passed: number): readonly [number, number] {
  const part = period && HOURS[period];
  if (!clock) return part ?? [0, 24];
  const late = clock.half ? clock.half === "pm" : part && part[0] >= 11 && clock.hour !== 11;
  const later = (clock.hour % 12) + 12;
  const isOpen = late === undefined && later <= passed;
  if (isOpen && clock.hour >= FIRST_WAKING_HOUR && clock.hour < 12) return [clock.hour - 0.5, later + 1];
  const hour = late || isOpen ? later : clock.hour;
  return [hour - 0.5, hour + 1];
}

/** All the time that the words could mean, up to now. */
export function stretchOf(when: When, now: Moment): Stretch {
  const { day, period } = when;
  if (day !== "yesterday" && period === "now") return { from: now.epochMs, to: now.epochMs };
  if (!day && period === "just") return { from: now.epochMs - JUST_HOURS * HOUR_MS, to: now.epochMs };
  const start = midnightBefore(now) - (day === "yesterday" || period === "night" ? 24 * HOUR_MS : 0);
  const slack = now.hour < SMALL_HOURS ? 24 * HOUR_MS : 0;
  const [first, last] = hoursOf(when, (now.epochMs - start + slack) / HOUR_MS);
  return { from: start + first * HOUR_MS - slack, to: Math.min(now.epochMs, start + last * HOUR_MS) };
}

export function overlaps(a: Stretch, b: Stretch, margin: number = 0): boolean {
  return a.from <= b.to + margin && b.from <= a.to + margin;
}

/** The time that both share. */
export function sharedTime(a: Stretch, b: Stretch): number {
  return Math.max(0, Math.min(a.to, b.to) - Math.max(a.from, b.from));
}
