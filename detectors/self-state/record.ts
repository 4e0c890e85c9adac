import { clockTime, DAY_MS, type Moment } from "../../bench/core/moment.js";
import { find, has } from "../pattern/match.js";
import { perReading } from "../reading/cached.js";
import type { Phrase } from "../reading/reading.js";
import type { Language } from "./language.js";

type Timed = { from: Moment; to?: Moment } | { time: Moment };

/** Its hours count from the midnight that began today, so yesterday's are negative. */
export interface Entry<Item> {
  item: Item;
  from: number;
  to: number;
  /** Such as "yesterday 14:00". */
  label: string;
}

const HOUR_MS = DAY_MS / 24;
const PERIODS = { morning: [4, 12], noon: [11.5, 14], afternoon: [12, 18], evening: [17, 24] } as const;
export type Period = keyof typeof PERIODS;

const startOf = (item: Timed): Moment => ("time" in item ? item.time : item.from);
const inOrder = perReading((items: readonly Timed[]): readonly Timed[] =>
  items.toSorted((a, b) => startOf(a).epochMs - startOf(b).epochMs),
);
export const hourOf = ({ hour, minute }: Moment): number => hour + minute / 60;

/** The entries of yesterday and today that have begun by now, oldest first. */
export function entriesUpTo<Item extends Timed>(items: readonly Item[] | undefined, now: Moment): Entry<Item>[] {
  const hours = ({ epochMs }: Moment): number => hourOf(now) + (epochMs - now.epochMs) / HOUR_MS;
  const sorted = (items ? inOrder(items) : []) as readonly Item[];
  return sorted.flatMap((item: Item, at) => {
    const [start, next] = [startOf(item), sorted[at + 1]];
    const end = "time" in item ? start : (item.to ?? (next && startOf(next)));
    const [from, to] = [hours(start), end ? hours(end) : Number.POSITIVE_INFINITY];
    if (start.epochMs > now.epochMs || to < -24) return [];
    const day = from >= 0 ? "today" : from >= -24 ? "yesterday" : "before yesterday";
    return { item, from, to, label: `${day} ${clockTime(start)}` };
  });
}

export const clockPattern = ({ pack }: Phrase, { time }: Language): string => `(${time.at}) (${pack.calendar.clock})`;

/** The hour on a dial of twelve. */
function clockIn(phrase: Phrase, language: Language): number | undefined {
  const { numbers, fractions } = phrase.pack.calendar;
  const { hour, past, to, fraction = "" } = find(phrase, clockPattern(phrase, language))?.groups ?? {};
  const value = (word: string = ""): number => numbers.get(word) ?? (Number.parseInt(word, 10) || 0);
  const minutes = value(hour?.split(/[:.]/)[1]) + value(past) - value(to) + (fractions.get(fraction) ?? 0);
  return hour === undefined ? undefined : (value(hour) % 12) + minutes / 60;
}

/** Whether an entry lies in the time that the words name. What they leave open is taken from the question, else it is today. */
export function liesIn(
  { from, to }: Entry<unknown>,
  [words, question]: readonly [readonly Phrase[], readonly Phrase[]],
  now: Moment,
  language: Language,
): boolean {
  const { time } = language;
  const namesDay = has(words, `${time.today} | ${time.yesterday}`);
  if (has(words, time.now) && !namesDay) return to > hourOf(now);
  if (!namesDay && has(words, time.ever) && !has(question, `${time.today} | ${time.yesterday}`)) return true;
  const day = has(namesDay ? words : question, time.yesterday) ? -24 : 0;
  for (const phrases of namesDay ? [words] : [words, question]) {
    const [first, last] = Object.entries(PERIODS).find(([name]) => has(phrases, time[name as Period]))?.[1] ?? [0, 24];
    const [clock] = phrases.flatMap((phrase) => clockIn(phrase, language) ?? []);
    // A message has no length, and is sent "at nine" also a few minutes off.
    const slack = from === to ? 0.5 : 0;
    const covers = (hour: number): boolean =>
      hour >= first &&
      hour <= last &&
      day + hour <= hourOf(now) + slack &&
      day + hour >= from - slack &&
      day + hour < to + slack;
    if (clock !== undefined) return covers(clock) || covers(clock + 12);
    const overlap = Math.min(to, day + last) - Math.max(from, day + first);
    if (last - first < 24) return overlap >= Math.min(1, (to - from) * 0.6);
  }
  return from < day + 24 && (from >= day || (to > day + PERIODS.morning[0] && Number.isFinite(to)));
}
