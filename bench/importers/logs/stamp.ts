import { DAY_MS } from "../../core/moment.js";
/** A time as written, taken apart. With `unordered`, day and month may be the other way round. */
export interface Stamp {
  year: number;
  month: number;
  day: number;
  unordered?: boolean;
  /** `21:40`, with seconds and offset where they were written. Absent for a bare date. */
  clock?: string;
}

const MONTHS = [
  /^(?:jan|jän)/,
  /^feb/,
  /^(?:mar|mär|mrz|maer)/,
  /^apr/,
  /^ma[iy]$/,
  /^jun/,
  /^jul/,
  /^aug/,
  /^sep/,
  /^o[ck]t/,
  /^nov/,
  /^de[cz]/,
];
/** Only abbreviations with one meaning. */
const ZONES: Record<string, string> = {
  z: "Z",
  utc: "Z",
  gmt: "Z",
  cet: "+01:00",
  mez: "+01:00",
  cest: "+02:00",
  mesz: "+02:00",
  est: "-05:00",
  edt: "-04:00",
  pst: "-08:00",
  pdt: "-07:00",
};
const WEEKDAY = /^(?:mo|di|mi|do|fr|sa|so|tu|we|th|su)\p{L}*\.?,? /u;
const DATES = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)/,
  /^(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4}|\d\d)(?![\d:])/,
  /^(?<day>\d\d?)(?<unordered>[-/])(?<month>\d\d?)[-/](?<year>\d{4}|\d\d)(?![\d:])/,
  /^(?<day>\d\d?)(?:\.|st|nd|rd|th)?[ -]?(?<name>\p{L}{3,9})\.?,?[ -]?(?<year>\d{4}|\d\d)(?![\d:])/u,
  /^(?<name>\p{L}{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})/u,
];
const BEFORE_CLOCK = /^(?:,? (?:at|um|-) |,? ?@ ?|[t_]|,? |,|)/;
const CLOCKS = [
  /^(\d\d?)h ?(\d\d?)m ?(\d\d?)s(?: ?\d{1,3}ms)?/,
  /^(\d\d?)[:.](\d\d)(?:[:.](\d\d)(?:[.,]\d{1,9})?)?/,
  /^(\d\d)(\d\d)(\d\d)?/,
  /^(\d\d?)(?= ?(?:[ap]\.? ?m|uhr))/,
];
/** Each part of the day with the first of the twelve hours that it can mean. */
const DAY_PARTS: readonly [word: RegExp, from: number][] = [
  [/a\.? ?m\.?|morgens|vorm(?:\.|ittags)/, 0],
  [/p\.? ?m\.?|nachm(?:\.|ittags)/, 12],
  [/mittags/, 9],
  [/abends/, 15],
  [/nachts|mitternacht/, 20],
];
const AFTER_CLOCK = new RegExp(
  String.raw`^(?: ?uhr)? ?(?<part>${DAY_PARTS.map(([word]) => word.source).join("|")})? ?(?<zone>[a-z]{1,4})? ?(?:(?<sign>[+-])(?<hours>\d\d?):?(?<minutes>\d\d)?)?(?: \([^()]*\))?$`,
);
const LONGEST = 100;
/** Spreadsheets count days from 30 December 1899. */
const SPREADSHEET_EPOCH = 25_569;
const [EARLIEST_MS, LATEST_MS] = [Date.UTC(1990, 0), Date.UTC(2100, 0)];

export const twoDigits = (value: number | string): string => `${value}`.padStart(2, "0");

/** Seconds, milliseconds, microseconds or nanoseconds: only one of them falls between 1990 and 2100. */
function countedTime(count: number): string | undefined {
  const plausible = (ms: number): boolean => ms >= EARLIEST_MS && ms < LATEST_MS;
  const instant = [count * 1e3, count, count / 1e3, count / 1e6].find(plausible);
  if (instant) return new Date(instant).toISOString();
  const wall = Math.round((count - SPREADSHEET_EPOCH) * 86_400) * 1000;
  if (!plausible(wall)) return undefined;
  return new Date(wall).toISOString().slice(0, wall % DAY_MS === 0 ? 10 : 19);
}

function clockOf(text: string): string | undefined {
  const digits = CLOCKS.map((pattern) => pattern.exec(text)).find(Boolean);
  const after = digits && AFTER_CLOCK.exec(text.slice(digits[0].length))?.groups;
  if (!digits || !after) return undefined;
  const [, written, minute = "0", second] = digits;
  const { part = "", zone, sign, hours = "", minutes = "00" } = after;
  if (zone && !ZONES[zone]) return undefined;
  const [, from] = DAY_PARTS.find(([word]) => part.search(word) === 0) ?? [];
  const shown = Number(written);
  const hour = from === undefined || shown > 12 ? shown : (from + ((shown + 24 - from) % 12)) % 24;
  const offset = sign ? `${sign}${twoDigits(hours)}:${minutes}` : (ZONES[zone ?? ""] ?? "");
  return `${twoDigits(hour)}:${twoDigits(minute)}${second ? `:${twoDigits(second)}` : ""}${offset}`;
}

function plain(written: string): string {
  return written
    .normalize("NFC")
    .replace(/[\u200e\u200f\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

/** A time of day with no date. */
export function isBareClock(written: string): boolean {
  return written.length <= LONGEST && /^\d\d?:/.test(plain(written)) && clockOf(plain(written)) !== undefined;
}

/** Whether the date exists is not checked here, since that may depend on the order of day and month. */
export function parseStamp(written: string | number): Stamp | undefined {
  if (`${written}`.length > LONGEST) return undefined;
  let text = plain(`${written}`).replace(WEEKDAY, "");
  if (/^\d+(?:[.,]\d+)?$/.test(text) && !/^20\d{6}(?:\d{4}|\d{6})?$/.test(text)) {
    text = countedTime(Number(text.replace(",", ".")))?.toLowerCase() ?? "";
  }
  const date = DATES.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!date?.groups) return undefined;
  const { year = "", month, day, name, unordered } = date.groups;
  const rest = text.slice(date[0].length);
  const clock = rest === "" ? undefined : clockOf(rest.replace(BEFORE_CLOCK, ""));
  const monthNumber = name ? MONTHS.findIndex((pattern) => pattern.test(name)) + 1 : Number(month);
  if ((rest !== "" && !clock) || monthNumber === 0) return undefined;
  return {
    year: Number(year) + (year.length === 2 ? 2000 : 0),
    month: monthNumber,
    day: Number(day),
    unordered: unordered !== undefined,
    clock,
  };
}
