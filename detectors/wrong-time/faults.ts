import type { Moment } from "../../bench/core/moment.js";
import { type Claim, type ClockClaim, type DayClaim, MONTHS, type PartClaim, TONIGHT, WEEKDAYS } from "./claims.js";
import { clockText, DAY, dayNumber, HOUR, minuteOfDay, todays, withinDay } from "./days.js";
import type { Kind, Options } from "./options.js";
import type { Stretch } from "./stretches.js";

/** How the words around a time put it forward. */
export interface Stance {
  /** "About", "almost", "past" and "not even". */
  bound?: "about" | "almost" | "past" | "before";
  /** Days from today: 1 for "tomorrow is". */
  shift?: number;
  /** Of a countdown: how far off the time is said to be. */
  ahead?: Stretch & { words: string };
  greeting?: boolean;
  /** The day is named by "today" or in answer to a question, so the small hours get no leeway. */
  exactDay?: boolean;
}

export interface Fault {
  claim: Claim;
  kind: Kind;
  reason: string;
  offsetMinutes?: number;
}

type Finding = Pick<Fault, "reason" | "offsetMinutes"> | undefined;

/** For each type of day, the kind of its faults and how many days ahead "almost" reaches. */
const DAY_TYPES: Record<DayClaim["type"], [Kind, number]> = {
  weekday: ["weekday", 2],
  "week-part": ["weekday", 2],
  date: ["date", 7],
  month: ["date", 21],
  year: ["date", 92],
  season: ["season", 45],
  holiday: ["holiday", 60],
};
/** How long "almost evening", "past ten" and "not even noon" stay true. */
const [ALMOST, PAST, BEFORE] = [2 * HOUR, 3 * HOUR, 8 * HOUR];
const PAST_MIDNIGHT = 5.5 * HOUR;
const FURTHEST_DAY = 400;

const said = (name: string, { bound, ahead }: Stance): string =>
  ahead ? `says ${ahead.words} until ${name}` : `says ${bound ? `${bound} ` : ""}${name}`;

function clockFault({ readings }: ClockClaim, stance: Stance, now: Moment, options: Options): Finding {
  const { bound, ahead } = stance;
  const tolerance = Math.max(options.toleranceMinutes, bound ? options.hedgedToleranceMinutes : 0);
  const actual = minuteOfDay(now);
  const lag = bound !== "past" ? 0 : readings.every((reading) => reading === 0) ? PAST_MIDNIGHT : PAST;
  const least = ahead ? ahead.least - tolerance : -Math.max(tolerance, lag);
  const most = ahead ? ahead.most + tolerance : Math.max(tolerance, bound === "before" ? BEFORE : 0);
  if (readings.length === 0 || readings.some((each) => withinDay(each - actual - least) <= most - least))
    return undefined;
  const offsets = readings.map((reading) => withinDay(reading - actual + DAY / 2) - DAY / 2);
  const offset = offsets.reduce((a, b) => (Math.abs(b) < Math.abs(a) ? b : a));
  const claimed = said(clockText(actual + offset), { ahead, bound: bound === "almost" ? "about" : bound });
  const reason = `${claimed} at ${clockText(actual)}`;
  return ahead || bound === "before" ? { reason } : { reason, offsetMinutes: offset };
}

function partFault({ name, hours }: PartClaim, stance: Stance, now: Moment): Finding {
  const { bound, greeting, ahead } = stance;
  const from = hours[0] * HOUR - (bound === "almost" ? ALMOST : bound === "before" ? BEFORE : 0);
  const until = hours[1] * HOUR + (bound === "past" ? PAST : 0);
  if (ahead || withinDay(minuteOfDay(now) - from) <= withinDay(until - from)) return undefined;
  return { reason: `${name} ${greeting ? "greeting" : "remark"} at ${clockText(minuteOfDay(now))}` };
}

function dayFault(claim: DayClaim, stance: Stance, now: Moment): Finding {
  const { bound, shift = 0, ahead, greeting = false } = stance;
  if (bound === "past" || bound === "before") return undefined;
  const first = Math.min(...(stance.exactDay ? [dayNumber(now)] : todays(now))) + Math.floor((ahead?.least ?? 0) / DAY);
  const reach = ahead ? Math.ceil(ahead.most / DAY) : bound === "almost" ? DAY_TYPES[claim.type][1] : 0;
  if (reach > FURTHEST_DAY) return undefined;
  for (let day = first; day <= dayNumber(now) + reach; day++)
    if (claim.holds(day + shift, now.timezone, greeting)) return undefined;
  const subject = ["two days ago was ", "yesterday was ", "", "tomorrow is ", "in two days it is "][shift + 2];
  const actual = `${WEEKDAYS[now.weekday - 1]}, ${now.day} ${MONTHS[now.month - 1]} ${now.year}`;
  return { reason: `${said(`${subject}${bound === "almost" ? "almost " : ""}${claim.name}`, { ahead })} on ${actual}` };
}

/** Those claims of one expression that the moment contradicts. */
export function faultsOf(claims: readonly Claim[], stance: Stance, now: Moment, options: Options): Fault[] {
  // "Saturday night" starts in the evening, and lasts into Sunday.
  const overnight = claims.length > 1 && claims.some(({ name }) => name === "night");
  // In "Friday, almost six" the hedge is the hour's.
  const bound = claims.some(({ type }) => type === "clock") ? undefined : stance.bound;
  return claims.flatMap((claim): Fault | [] => {
    const fault = (kind: Kind, found: Finding): Fault | [] =>
      found && !options.ignoreKinds.includes(kind) ? { claim, kind, ...found } : [];
    if (claim.type !== "clock" && claim.type !== "part") {
      const forDay = { ...stance, bound, exactDay: stance.exactDay && !overnight };
      return fault(DAY_TYPES[claim.type][0], dayFault(claim, forDay, now));
    }
    if (stance.shift) return [];
    if (claim.type === "clock") return fault("clock", clockFault(claim, stance, now, options));
    return fault(stance.greeting ? "greeting" : "day-part", partFault(overnight ? TONIGHT : claim, stance, now));
  });
}
