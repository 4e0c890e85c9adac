import { BenchError, type Place } from "../../core/errors.js";
import { momentOf } from "../../core/moment.js";
import { type DateOrder, type Entry, fieldsOf } from "./log.js";
import { formatLine, type LogFormat } from "./log-format.js";
import { isoTimes } from "./times.js";

/** Two servers' clocks can differ by this much. */
const SKEW_MS = 60_000;

/** Wall times are compared as they are written. */
export function instantOf(iso: string): number {
  return Date.parse(/[Z+-]/i.test(iso.slice(10)) ? iso : `${iso}Z`) || momentOf(iso, "UTC").epochMs;
}

/** Each row is a message, or a prompt with its reply. Rows of one time keep the direction of the others. */
export function byTime(rows: readonly Entry[][], dateOrder: DateOrder | undefined): Entry[][] {
  const heads = rows.flatMap((row) => row[0] ?? []);
  const timed = isoTimes(heads, dateOrder).map((time, index) => {
    if (time) return { row: rows[index] ?? [], at: instantOf(time) };
    throw new BenchError("this message has no time to be sorted by", "Add it, or remove it.", heads[index]?.place());
  });
  const [first] = heads;
  if (first?.role === "assistant" && timed.length > 1 && timed.every(({ at }) => at === timed[0]?.at)) {
    const remedy = "Describe the file under logFormat in the config, with order: oldest-first or newest-first.";
    throw new BenchError("all messages have one time, so their order is open", remedy, first.place());
  }
  if ((timed[0]?.at ?? 0) > (timed.at(-1)?.at ?? 0)) timed.reverse();
  return timed.sort((a, b) => a.at - b.at).map(({ row }) => row);
}

/** A page from one of OpenAI's lists, which run from newest to oldest unless asked otherwise. */
export const isPage = (value: unknown): boolean => fieldsOf(value).object === "list" || "first_id" in fieldsOf(value);

export function unknownOrder(format: LogFormat, place: Place): BenchError {
  const line = formatLine({ ...format, order: "newest-first" });
  const remedy = `Put this into driftbench.yaml, with oldest-first if you asked for order=asc: ${line}`;
  return new BenchError("this list does not show whether the newest message comes first", remedy, place);
}

export interface OrderCheck {
  place(): Place;
  /** The mapping that reads the log, where the config could give one. */
  format?(): LogFormat | undefined;
  /** The share of steps that may go back in time. Without it, only a log that runs wholly backwards is refused. */
  tolerance?: number;
}

/** Messages are never reordered unasked, and out of order a reply would meet the wrong question. */
export function refuseDisorder(times: readonly (string | undefined)[], { place, format, tolerance }: OrderCheck): void {
  const known = times.flatMap((time) => (time ? instantOf(time) : []));
  const steps = known.slice(1).flatMap((time, index) => time - (known[index] ?? time) || []);
  const isBackwards = steps.length > 0 && steps.every((step) => step < 0);
  const falls = steps.filter((step) => step <= -SKEW_MS).length;
  if (!(isBackwards && steps.length > 1) && !(tolerance !== undefined && falls > tolerance * steps.length)) return;
  const mapping = format?.();
  const sorted = mapping && formatLine({ ...mapping, order: "time" });
  const kept = isBackwards ? "" : " (with order: oldest-first, the file's order is kept)";
  throw new BenchError(
    isBackwards ? "the newest message comes first" : "the times are out of order",
    `Sort the log from oldest to newest${sorted ? `, or put this into the config${kept}: ${sorted}` : "."}`,
    place(),
  );
}
