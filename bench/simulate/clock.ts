import type { Temporal } from "temporal-polyfill";
import { clockTime, type Moment } from "../core/moment.js";
import type { Beat } from "../core/scenario.js";
import { wordingOf } from "./wording/index.js";

export function movesClock(beat: Beat): boolean {
  return beat.gap !== undefined || beat.until !== undefined;
}

/** Days are calendar days and the rest is elapsed time, so both stay right across a clock change. */
export function afterGap(time: Temporal.ZonedDateTime, { gap = "", until }: Beat): Temporal.ZonedDateTime {
  const amount = (unit: string): number => Number(new RegExp(`(\\d+)${unit}`).exec(gap)?.[1] ?? 0);
  const later = time.add({ days: amount("d"), hours: amount("h"), minutes: amount("m") });
  if (!until) return later;
  const sameDay = later.withPlainTime(until);
  return sameDay.epochMilliseconds >= later.epochMilliseconds ? sameDay : later.add({ days: 1 }).withPlainTime(until);
}

/** The line above a user message. docs/models.md gives the reason for its wording. */
export function clockHeader(moment: Moment, language: string): string {
  const { weekdays, months, date } = wordingOf(language);
  const day = date(weekdays[moment.weekday - 1] ?? "", moment.day, months[moment.month - 1] ?? "", moment.year);
  return `${day}, ${clockTime(moment)}`;
}
