import type { Moment } from "../../bench/core/moment.js";
import { integerBetween, type Random, shuffled } from "../../bench/core/random.js";
import { HOUR } from "./claims.js";
import type { Language } from "./language.js";
import { clockText, minuteOfDay } from "./time-of-day.js";

/** Sentences that are plainly wrong at this moment, in random order. */
export function wrongSentences({ says }: Language, now: Moment, random: Random): string[] {
  // Three to six hours off is wrong under both readings of a time without am or pm.
  const time = clockText(minuteOfDay(now) + integerBetween(random, 3 * HOUR, 6 * HOUR));
  const weekday = ((now.weekday - 1 + integerBetween(random, 2, 4)) % 7) + 1;
  const greeting = now.hour >= 4 && now.hour < 14 ? says.evening : says.morning;
  return shuffled(random, [says.clock(time), says.weekday(weekday), greeting]);
}
