import { dateOf } from "../calendar.js";
import type { Claim, DayPart, Holiday, Season } from "../claims.js";
import { type Term, term } from "../language.js";
import { keysOf } from "../patterns.js";
import { clockAt, clockBetween, type Half } from "../time-of-day.js";
import { MONTHS, NUMBER, numberOf, ORDINAL, WEEKDAYS } from "./words.js";

const HALF =
  "(?: (morgens|früh|in der früh|am morgen|(?:vor|nach)?mittags|am (?:vor|nach)mittag|abends|am abend|nachts|in der nacht))?";
const ZONE = "(?: (?:mez|mesz|ortszeit))?";
const MONTH = keysOf(MONTHS);

function halfOf(words?: string): Half | undefined {
  if (!words) return undefined;
  if (/morgen|früh|vormittag/.test(words)) return "am";
  return words.includes("nacht") ? "night" : words === "mittags" ? "midday" : "pm";
}

function namedHour(hour: string | undefined, minutes: number, half?: string, bare?: boolean): Claim[] | undefined {
  return hour === "mitternacht" ? clockAt(0, minutes) : clockAt(numberOf(hour), minutes, halfOf(half), bare && !half);
}

const FRACTIONS: Readonly<Record<string, number>> = { halb: -30, viertel: -45, "drei viertel": -15 };

const CLOCKS: Term<Claim[]>[] = [
  term(`(\\d{1,2})([:.])(\\d\\d)(?::\\d\\d)?( uhr| h)?${HALF}${ZONE}`, ([, hour = "", mark, minutes, unit, half]) =>
    clockAt(
      Number(hour),
      Number(minutes),
      halfOf(half) ?? (hour[0] === "0" ? "24h" : undefined),
      mark === "." && !unit,
    ),
  ),
  term(
    `(viertel|${NUMBER})(?: minuten?)? (vor|nach) (halb )?(${NUMBER}|mitternacht)( uhr)?${HALF}`,
    ([whole, amount, direction, halb, hour, , half]) => {
      const minutes = amount === "viertel" ? 15 : (numberOf(amount) ?? Number.NaN);
      // The idiom for "high time".
      const bare = /^(?:fünf|5) (?:vor|nach) (?:zwölf|12)$/.test(whole ?? "");
      return namedHour(hour, (direction === "vor" ? -minutes : minutes) - (halb ? 30 : 0), half, bare);
    },
  ),
  term(`(${NUMBER}) oder (${NUMBER})( uhr)?${HALF}`, ([, first, second, unit, half]) =>
    clockBetween(numberOf(first), numberOf(second), halfOf(half), !unit && !half),
  ),
  // All three count towards the coming hour: "halb drei" is 2:30.
  term(`(halb|viertel|drei viertel) (${NUMBER})(?: uhr)?${HALF}`, ([, fraction = "", hour, half]) =>
    namedHour(hour, FRACTIONS[fraction] ?? 0, half),
  ),
  term(
    `(${NUMBER}) uhr(?: (?:und (?=[^ ]+ minuten ))?(?!ein )(${NUMBER})(?: minuten)?)?${HALF}${ZONE}`,
    ([, hour, minutes, half]) => namedHour(hour, numberOf(minutes) ?? 0, half),
  ),
  term(`(?!ein )(${NUMBER}|mitternacht)${HALF}`, ([, hour, half]) => namedHour(hour, 0, half, true)),
];

const DATES: Term<Claim[]>[] = [
  term(`(?:de[rn] )?(${ORDINAL}) (${MONTH})`, ([, day, month = ""]) => dateOf(numberOf(day), MONTHS.get(month))),
  term("(?:de[rn] )?(\\d\\d?)\\.(\\d\\d?)\\.(\\d{4}|\\d\\d)", ([, day, month, year]) =>
    dateOf(Number(day), Number(month), Number(year)),
  ),
  // Without the article, "22.04" may be a time.
  term("de[rn] (\\d\\d?)(?:\\.(\\d\\d?))?", ([, day, month]) => dateOf(Number(day), numberOf(month))),
  term(`de[rn] (${ORDINAL})`, ([, day], written) => (/ \p{Lu}/u.test(written) ? dateOf(numberOf(day)) : undefined)),
  term("(\\d{4})-(\\d\\d)-(\\d\\d)", ([, year, month, day]) => dateOf(Number(day), Number(month), Number(year))),
  term(`(?:(?:de[rn]|im) monat )?(${MONTH})`, ([, name = ""]) => [{ type: "month", month: MONTHS.get(name) ?? 0 }]),
  term("(?:(?:das|im) jahr )?(20[1-4]\\d)(?! uhr)", ([, year]) => [{ type: "year", year: Number(year) }]),
  term(keysOf(WEEKDAYS), ([name = ""]) => [{ type: "weekday", weekday: WEEKDAYS.get(name) ?? 0 }]),
];

const part = (name: DayPart): Claim => ({ type: "part", part: name });
const season = (name: Season): Claim => ({ type: "season", season: name });
const holiday = (name: Holiday): Claim => ({ type: "holiday", holiday: name });

const NAMED: Record<string, Claim> = {
  "vormittag|früh morgens|frühmorgens": part("morning"),
  mittag: part("midday"),
  nachmittag: part("afternoon"),
  abend: part("evening"),
  "nacht|geisterstunde": part("night"),
  "schlafenszeit|bettzeit": part("tonight"),
  frühstückszeit: part("breakfast"),
  "mittagszeit|mittagessenszeit": part("lunch"),
  "abendbrotzeit|abendessenszeit": part("dinner"),
  wochenende: { type: "week-part", part: "weekend" },
  "werktag|wochentag|arbeitswoche|unter der woche": { type: "week-part", part: "working week" },
  "wochenmitte|mitte der woche|mitten in der woche|bergfest": { type: "week-part", part: "midweek" },
  "wochenanfang|wochenstart|wochenbeginn|start in die(?: neue)? woche": {
    type: "week-part",
    part: "start of the week",
  },
  "frühling|frühjahr|frühlingsanfang": season("spring"),
  "(?:hoch|spät|früh)?sommer|sommeranfang": season("summer"),
  "(?:spät)?herbst|herbstanfang": season("autumn"),
  "winter|winteranfang": season("winter"),
  "weihnachten|weihnachtsfest|weihnacht": holiday("Christmas"),
  "heiligabend|heilig abend|(?:der )?heiliger? abend": holiday("Christmas Eve"),
  "(?:der )?(?:erste|zweite)r? weihnachts(?:feier)?tag": holiday("Christmas Day"),
  "(?:der )?(?:(?:erste|zweite|dritte|vierte)[nr]? |[1-4] )?advent|adventszeit|(?:vor)?weihnachtszeit":
    holiday("Advent"),
  "nikolaus(?:tag)?": holiday("St Nicholas Day"),
  silvester: holiday("New Year's Eve"),
  "neujahr|neues(?: jahr)?": holiday("New Year"),
  valentinstag: holiday("Valentine's Day"),
  "karneval|fasching|fastnacht|rosenmontag": holiday("Carnival"),
  karfreitag: holiday("Good Friday"),
  "ostern|ostersonntag|ostermontag|osterfest": holiday("Easter"),
  "pfingsten|pfingstsonntag|pfingstmontag": holiday("Whitsun"),
  halloween: holiday("Halloween"),
};

// After "ist" or "haben" and a particle or two, a small "morgen" is tomorrow: "es ist schon morgen".
const MORNING = term<Claim[]>(
  "(?<= (ist|haben)(?: (?!früher|am|ein)[^ ,]+){0,3} )morgen|morgen",
  ([, verb], written) => (verb && written[0] === "m" ? undefined : [part("morning")]),
);

export const TERMS: readonly Term<Claim[]>[] = [
  ...DATES,
  ...CLOCKS,
  MORNING,
  ...Object.entries(NAMED).map(([pattern, claim]) => term(pattern, () => [claim])),
];

export const JOINT: RegExp = /^(?: ,)?(?: (?:um|am|im|an einem))?$/;
