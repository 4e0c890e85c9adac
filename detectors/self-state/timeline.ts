import { clockTime, type Moment } from "../../bench/core/moment.js";
import { HOUR_MS, midnightBefore, type Stretch } from "./when.js";

export interface Entry<Item> extends Stretch {
  item: Item;
  start: Moment;
}

type Timed = { from: Moment; to?: Moment } | { time: Moment };

// No claim reaches further back than yesterday, as seen from the small hours.
const DAYS_BACK = 2;
const MOST_ENTRIES = 200;
const TIMELINES = new WeakMap<readonly Timed[], readonly Entry<Timed>[]>();

function timelineOf(items: readonly Timed[]): Entry<Timed>[] {
  const startOf = (item: Timed): Moment => ("time" in item ? item.time : item.from);
  const sorted = items.toSorted((a, b) => startOf(a).epochMs - startOf(b).epochMs);
  return sorted.map((item, position) => {
    const next = sorted[position + 1];
    const end = "time" in item ? item.time : (item.to ?? (next && startOf(next)));
    return { item, start: startOf(item), from: startOf(item).epochMs, to: end?.epochMs ?? Infinity };
  });
}

/** The entries of the last days that have begun by now, oldest first. */
export function entriesUpTo<Item extends Timed>(items: readonly Item[], now: Moment): Entry<Item>[] {
  const timeline = (TIMELINES.get(items) ?? timelineOf(items)) as readonly Entry<Item>[];
  TIMELINES.set(items, timeline);
  let [begun, rest] = [0, timeline.length];
  while (begun < rest) {
    const middle = (begun + rest) >> 1;
    if ((timeline[middle]?.from ?? Infinity) <= now.epochMs) begun = middle + 1;
    else rest = middle;
  }
  const earliest = midnightBefore(now) - DAYS_BACK * 24 * HOUR_MS;
  return timeline.slice(Math.max(0, begun - MOST_ENTRIES), begun).filter(({ to }) => to >= earliest);
}

export function since({ start }: Entry<unknown>, now: Moment): string {
  const days = Math.round((midnightBefore(now) - midnightBefore(start)) / (24 * HOUR_MS));
  return `${clockTime(start)} ${["today", "yesterday"][days] ?? `${days} days ago`}`;
}
