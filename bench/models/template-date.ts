import { unique } from "../core/collections.js";
import type { Moment } from "../core/moment.js";

/** The codes of strftime that chat templates use. */
export function formatDate(format: string, { year, month, day }: Pick<Moment, "year" | "month" | "day">): string {
  const named = (options: Intl.DateTimeFormatOptions): string =>
    new Date(Date.UTC(year, month - 1, day)).toLocaleString("en", { ...options, timeZone: "UTC" });
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  const codes: Record<string, () => string> = {
    "%Y": () => String(year),
    "%m": () => twoDigits(month),
    "%d": () => twoDigits(day),
    "%B": () => named({ month: "long" }),
    "%b": () => named({ month: "short" }),
    "%A": () => named({ weekday: "long" }),
  };
  return format.replace(/%\w/g, (code) => codes[code]?.() ?? "");
}

/** The variable by which Llama's templates take a date from the caller. */
export const dateString = (today: Moment): string => formatDate("%d %b %Y", today);

/** Whether a Jinja or Go template reads the clock of the machine that renders it. */
export const readsClock = (template: string = ""): boolean => /strftime_now|currentDate/.test(template);

/** What a server takes for today. It may run in this machine's zone or, in a container, in UTC. */
export function serverDates(now: Date = new Date()): string[] {
  const local = { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() };
  return unique([formatDate("%Y-%m-%d", local), now.toISOString().slice(0, 10)]);
}
