import { anyOf, byName } from "../languages/calendar.js";
import { packOf } from "../languages/index.js";
import { findAll } from "../pattern/match.js";
import { cachedByWord, perReading } from "../reading/cached.js";
import type { Sentence } from "../reading/reading.js";
import { type Claim, claimsOf } from "./claims.js";
import type { Mention } from "./frames.js";

export type TimeMention = Mention<Claim[]>;

const termsOf = cachedByWord((code) => {
  const { named, date, clock, weekdays } = packOf(code).calendar;
  return `${byName(named)} | ${date} | weekday:(${anyOf(weekdays)}) | ${clock}`;
});

/** NUMBER is an hour only if its frame says so. DAY is anything on the calendar, and PART a part of the day. */
function slotOf(claims: readonly Claim[]): string {
  const clock = claims.find((claim) => claim.type === "clock");
  if (clock) return clock.bare && claims.length === 1 ? "NUMBER" : "CLOCK";
  return claims.every(({ type }) => type === "part") ? "PART" : "DAY";
}

export const timesIn: (sentence: Sentence) => TimeMention[] = perReading((sentence: Sentence) =>
  findAll(sentence, termsOf(sentence.pack.code)).flatMap(({ groups, ...place }) => {
    const last = sentence.tokens[place.to - 1];
    // A character may be called April, and only its capital tells the noun "Morgen" from the adverb.
    if (last?.tag || (groups.noun && !/^\p{Lu}/u.test(last?.text ?? ""))) return [];
    const meaning = claimsOf(groups, sentence.pack.calendar);
    // "Monday's soup" names no day, but "Valentine's" does.
    const owns = last?.key.endsWith("'s") && meaning[0]?.type !== "holiday";
    return meaning.length > 0 && !owns ? { ...place, meaning, slot: slotOf(meaning) } : [];
  }),
);

function continues({ tokens, pack }: Sentence, chain: TimeMention, next: TimeMention): boolean {
  const between = tokens.slice(chain.to, Math.min(next.from, chain.to + 3));
  return (
    between.length < 3 &&
    between.every(({ key }) => pack.calendar.joints.has(key)) &&
    !chain.meaning.some(({ type }) => type === next.meaning[0]?.type) &&
    // In "weil morgen Sonntag ist" and "Friday nine people came", nothing joins the two.
    (between.length > 0 || (chain.slot !== "NUMBER" && next.slot !== "NUMBER" && chain.slot + next.slot !== "PARTDAY"))
  );
}

/** Each run of mentions, with its shorter beginnings after it: "Friday evening at six", "Friday evening", "Friday". */
export function chainsIn(sentence: Sentence): TimeMention[][] {
  const runs: TimeMention[][] = [];
  for (const next of timesIn(sentence)) {
    const run = runs.at(-1);
    const chain = run?.[0];
    if (chain && continues(sentence, chain, next)) {
      const meaning = [...chain.meaning, ...next.meaning];
      run.unshift({ ...chain, to: next.to, end: next.end, meaning, slot: slotOf(meaning) });
    } else runs.push([next]);
  }
  return runs;
}
