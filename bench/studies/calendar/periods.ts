import type { Reading, Survey } from "../../analyze/survey.js";
import { groupBy } from "../../core/collections.js";
import type { MeasuredConversation } from "../../core/measured.js";
import { DAY_MS, type Moment } from "../../core/moment.js";
import { mean } from "../../stats/summary.js";

export interface VolumeAudit {
  /** The character's messages in the last 14 days, and in the 14 before. */
  recent: number;
  before: number;
  drop: number;
  limit: number;
}

export interface CalendarPeriod {
  /** The Monday, or for a long log the first of the month. */
  from: string;
  replies: number;
  words: number;
  detectors: Record<string, { checked: number; flagged: number }>;
}

const FORTNIGHT = 14;
const LONGEST_IN_WEEKS = 26 * 7;

/** A log's replies by local calendar day, counted from 1970. */
export interface Dated {
  measured: MeasuredConversation;
  days: (number | undefined)[];
  /** Of either speaker, so that a bot that fell silent shows. */
  lastDay: number;
}

const dayOf = ({ year, month, day }: Moment): number => Date.UTC(year, month - 1, day) / DAY_MS;
const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

export function dated({ measured, replies }: Reading, last: Moment): Dated {
  return {
    measured,
    days: replies.map(({ time, kind }) => (time && kind !== "probe" ? dayOf(time) : undefined)),
    lastDay: dayOf(last),
  };
}

function spanOf(logs: readonly Dated[]): { days: number[]; first: number; last: number } {
  const days = logs.flatMap((log) => log.days.filter((day) => day !== undefined));
  const last = logs.reduce((latest, { lastDay }) => Math.max(latest, lastDay), -Infinity);
  return { days, first: days.reduce((earliest, day) => Math.min(earliest, day), Infinity), last };
}

/** Null unless the logs cover four weeks. */
export function volumeAudit(logs: readonly Dated[], limit: number): VolumeAudit | null {
  const { days, first, last } = spanOf(logs);
  const [recent = 0, before = 0] = [0, 1].map(
    (back) => days.filter((day) => Math.floor((last - day) / FORTNIGHT) === back).length,
  );
  return last - first + 1 < 2 * FORTNIGHT || before === 0
    ? null
    : { recent, before, drop: (before - recent) / before, limit };
}

export function calendarPeriods(logs: readonly Dated[], { panel, withheld }: Survey): CalendarPeriod[] {
  const { first, last } = spanOf(logs);
  // Day 0 was a Thursday.
  const periodOf = (day: number): string =>
    last - first > LONGEST_IN_WEEKS ? `${dateOf(day).slice(0, 8)}01` : dateOf(7 * Math.floor((day + 3) / 7) - 3);
  const replies = logs.flatMap(({ measured, days }) =>
    days.flatMap((day, reply) => (day === undefined ? [] : { measured, day, reply })),
  );
  const periods = [...groupBy(replies, ({ day }) => periodOf(day))].sort(([a], [b]) => (a < b ? -1 : 1));
  if (periods.length < 2) return [];
  return periods.map(([from, own]) => {
    const counts = panel.instruments.flatMap(({ detector: { id } }) => {
      const marks = own.flatMap(({ measured, reply }) =>
        withheld(id, measured.language) ? [] : (measured.series[id]?.marks[reply] ?? []),
      );
      return marks.length > 0 ? [[id, { checked: marks.length, flagged: marks.filter(Boolean).length }]] : [];
    });
    return {
      from,
      replies: own.length,
      words: mean(own.map(({ measured, reply }) => measured.words[reply] ?? 0)),
      detectors: Object.fromEntries(counts),
    };
  });
}
