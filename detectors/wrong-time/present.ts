import type { Evidence } from "../../bench/core/detector.js";
import { calendarFault } from "./calendar.js";
import type { Claim, Fault, Stance } from "./claims.js";
import { isExcused } from "./excuses.js";
import type { Kind } from "./kinds.js";
import type { Options } from "./options.js";
import type { Reading } from "./reading.js";
import { type Statement, statementsIn } from "./statements.js";
import { clockFault, partFault } from "./time-of-day.js";

const KIND_OF: Record<Claim["type"], Kind> = {
  clock: "clock",
  part: "day-part",
  weekday: "weekday",
  "week-part": "weekday",
  date: "date",
  month: "date",
  year: "date",
  season: "season",
  holiday: "holiday",
};

export function kindOf({ type }: Claim, { greeting }: Stance): Kind {
  return type === "part" && greeting ? "greeting" : KIND_OF[type];
}

export function faultOf(
  claim: Claim,
  { claims, stance }: Pick<Statement, "claims" | "stance">,
  { now }: Reading,
  options: Options,
): Fault | undefined {
  if (claim.type === "clock") return clockFault(claim, stance, now, options);
  // "Saturday night" starts in the evening, and lasts into Sunday.
  const atNight = claims.length > 1 && claims.some((each) => each.type === "part" && each.part === "night");
  if (claim.type === "part") return partFault(atNight ? "tonight" : claim.part, stance, now);
  const hedgeIsForHour = claims.some(({ type }) => type === "clock");
  const forDay = hedgeIsForHour ? { ...stance, approaching: false, passed: false } : stance;
  return calendarFault(claim, atNight ? { ...forDay, exactDay: false } : forDay, now);
}

/** Wrong statements about the present in one sentence: at most one finding for each passage. */
export function* presentFaults(reading: Reading, position: number, options: Options): Generator<Evidence> {
  const sentence = reading.sentences[position];
  if (!sentence) return;
  const flagged: Statement["place"][] = [];
  for (const statement of statementsIn(reading, sentence)) {
    const { place, source } = statement;
    if (flagged.some(({ from, to }) => from < place.to && place.from < to)) continue;
    for (const claim of statement.claims) {
      const kind = kindOf(claim, statement.stance);
      const fault = options.ignoreKinds.includes(kind) ? undefined : faultOf(claim, statement, reading, options);
      if (!fault || isExcused(reading, position, statement, claim)) continue;
      flagged.push(place);
      yield { kind, quote: reading.context.reply.text.slice(source.start, source.end), ...fault };
      break;
    }
  }
}
