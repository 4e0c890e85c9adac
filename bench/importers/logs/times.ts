import { BenchError, type Place } from "../../core/errors.js";
import { isIsoTime } from "../../core/moment.js";
import { type DateOrder, stringOf } from "./log.js";
import { isBareClock, parseStamp, type Stamp, twoDigits } from "./stamp.js";

export interface WrittenTime {
  time?: string | number | null;
  place(): Place;
}

/** Where programs keep a message's time, the likeliest first. */
const TIME_KEYS = [
  /^timestamp$/i,
  /^created_?at$/i,
  /^(?:time|ts|timestamp_?(?:ms|utc)|(?:created?|creation|inserted|sent|send)_?(?:at|on|time|date)?|date_?time|date|zeit(?:stempel|punkt)|datum)$/i,
];
/** What a database writes for no time. */
const NO_TIME = /^(?:0|null|none|nan|nat|\\N)$/i;

/** A message's time as written, from one value or from a date and a time of day. */
export function timeOf(written: unknown, day?: unknown): string | undefined {
  const [time, date] = [written, day].map(stringOf).map((text) => (NO_TIME.test(text ?? "") ? undefined : text));
  if (!date || !time || !isBareClock(time)) return time ?? date;
  // A spreadsheet may write the date as a count of days, or with a midnight of its own.
  const stamp = parseStamp(date);
  return `${stamp && !stamp.unordered ? `${stamp.year}-${stamp.month}-${stamp.day}` : date.split(" ")[0]} ${time}`;
}

/** No format promises these keys, so one that holds no time is no fault. */
export function usualTimeKey(message: Record<string, unknown>): string | undefined {
  const keys = Object.keys(message);
  return TIME_KEYS.flatMap((pattern) => keys.filter((key) => pattern.test(key.trim()))).find(
    (key) => parseStamp(stringOf(message[key]) ?? "")?.clock,
  );
}

export function usualTime(message: Record<string, unknown>): string | undefined {
  const key = usualTimeKey(message);
  return key && stringOf(message[key]);
}

const writtenOf = ({ time }: WrittenTime): string => `${time ?? ""}`.trim();

/** The usual spelling is checked without Temporal, which would take most of the time spent on a long log. */
function isTime(text: string): boolean {
  const [, date] = /^(\d{4}-\d\d-\d\d)[T ](?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d)?Z?$/.exec(text) ?? [];
  return date ? new Date(date).toJSON()?.startsWith(date) === true : isIsoTime(text);
}

function isoOf({ year, month, day, unordered, clock = "00:00" }: Stamp, order?: DateOrder): string {
  const parts = unordered && order === "mdy" ? [day, month] : [month, day];
  return `${year}-${parts.map(twoDigits).join("-")}T${clock}`;
}

/** What the dates themselves prove, such as 29/01. One flag can then serve a folder of mixed files. */
export function provenOrder(times: readonly WrittenTime[]): DateOrder | undefined {
  for (const written of times.map(writtenOf)) {
    const stamp = /^\d{4}-/.test(written) ? undefined : parseStamp(written);
    if (stamp?.unordered && stamp.day > 12) return "dmy";
    if (stamp?.unordered && stamp.month > 12) return "mdy";
  }
  return undefined;
}

/** Each time as ISO 8601. A date or a time of day alone places no message, and gives none. */
export function isoTimes(times: readonly WrittenTime[], given: DateOrder | undefined): (string | undefined)[] {
  const order = provenOrder(times) ?? given;
  return times.map((one) => {
    const written = writtenOf(one);
    if (written === "" || isTime(written)) return written || undefined;
    if (isBareClock(written)) return undefined;
    const stamp = parseStamp(written);
    if (!stamp || !isTime(isoOf(stamp, order))) {
      const ordered =
        stamp?.unordered && order ? ` in a file that puts the ${order === "dmy" ? "day" : "month"} first` : "";
      const cause = `"${written.slice(0, 60)}" is not a time${ordered}`;
      throw new BenchError(cause, "Write it like 2026-03-02T21:40.", one.place());
    }
    if (!stamp.clock) return undefined;
    if (stamp.unordered && !order && stamp.day !== stamp.month) {
      const remedy = "Pass --date-order dmy or --date-order mdy, or write it like 2026-03-02T21:40.";
      throw new BenchError(`"${written}" may have the day or the month first`, remedy, one.place());
    }
    return isoOf(stamp, order);
  });
}

/** The offset such as `+02:00` that most pairs of a wall time and its instant agree on. */
export function offsetBetween(pairs: readonly [wall: unknown, instant: unknown][]): string | undefined {
  const votes = new Map<number, number>();
  for (const pair of pairs) {
    const [wall, instant] = pair.map((time) => (typeof time === "object" ? undefined : parseStamp(`${time}`)));
    if (!wall?.clock || !instant?.clock || /[Z+-]/.test(wall.clock) || !/[Z+-]/.test(instant.clock)) continue;
    const minutes = (Date.parse(`${isoOf(wall)}Z`) - Date.parse(isoOf(instant))) / 60_000;
    const offset = Math.round(minutes / 15) * 15;
    // A reply takes a while, so the two clocks are near a real offset rather than on it.
    if (Math.abs(minutes - offset) <= 5 && Math.abs(offset) <= 14 * 60) votes.set(offset, (votes.get(offset) ?? 0) + 1);
  }
  const [offset] = [...votes].sort((a, b) => b[1] - a[1])[0] ?? [];
  if (offset === undefined) return undefined;
  const size = Math.abs(offset);
  return `${offset < 0 ? "-" : "+"}${twoDigits(Math.floor(size / 60))}:${twoDigits(size % 60)}`;
}

/** A time that a scenario or a recorded state cannot do without. */
export function requiredTime(time: string, place: () => Place): string {
  const stamp = parseStamp(time);
  if (stamp?.unordered && stamp.day !== stamp.month && !provenOrder([{ time, place }]))
    throw new BenchError(`"${time}" may have the day or the month first`, "Write it like 2026-03-02T21:40.", place());
  const [iso] = isoTimes([{ time, place }], undefined);
  if (iso) return iso;
  throw new BenchError(`"${time.slice(0, 60)}" is not a date with a time`, "Write it like 2026-03-02T21:40.", place());
}
