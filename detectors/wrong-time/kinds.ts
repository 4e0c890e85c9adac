export const KINDS = {
  clock: "a clock time that is not the present one",
  greeting: "a greeting for another part of the day",
  "day-part": "a remark that implies another part of the day",
  weekday: "a wrong weekday, weekend or working week",
  date: "a wrong date, month or year",
  season: "a wrong season",
  holiday: "a holiday out of its time",
  elapsed: "a wrong length of time since an earlier message",
} as const;

export type Kind = keyof typeof KINDS;
