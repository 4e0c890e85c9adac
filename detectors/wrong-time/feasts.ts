import type { Feast, Season } from "../languages/calendar.js";
import { wordSet } from "../languages/lists.js";
import { calendarDay, dayNumber } from "./days.js";

/** A yearly period: its first day, how many days more it lasts, and for how many days around it people greet. */
interface Period {
  start(year: number): number;
  lasts: number;
  greeted: number;
}

const on = (month: number, day: number) => (year: number) => dayNumber({ year, month, day });

/** Western Easter Sunday, by Oudin's rule. */
function easter(year: number): number {
  const golden = year % 19;
  const century = Math.floor(year / 100);
  const epact = (century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25) + 19 * golden + 15) % 30;
  const fullMoon = on(3, 21)(year) + epact - (epact === 29 || (epact === 28 && golden > 10) ? 1 : 0);
  return fullMoon + 7 - (calendarDay(fullMoon).weekday % 7);
}

const fromEaster = (days: number) => (year: number) => easter(year) + days;

export const FEASTS: Record<Feast, Period[]> = {
  christmas: [{ start: on(12, 24), lasts: 2, greeted: 14 }],
  christmasEve: [{ start: on(12, 24), lasts: 0, greeted: 1 }],
  christmasDay: [{ start: on(12, 25), lasts: 1, greeted: 1 }],
  advent: [{ start: on(11, 20), lasts: 47, greeted: 0 }],
  stNicholasDay: [{ start: on(12, 5), lasts: 1, greeted: 1 }],
  newYearsEve: [{ start: on(12, 31), lasts: 0, greeted: 7 }],
  newYear: [{ start: on(12, 31), lasts: 15, greeted: 16 }],
  valentinesDay: [{ start: on(2, 14), lasts: 0, greeted: 2 }],
  stPatricksDay: [{ start: on(3, 17), lasts: 0, greeted: 2 }],
  carnival: [{ start: on(11, 11), lasts: 120, greeted: 0 }],
  goodFriday: [{ start: fromEaster(-2), lasts: 0, greeted: 1 }],
  easter: [{ start: fromEaster(-2), lasts: 3, greeted: 7 }],
  whitsun: [{ start: fromEaster(48), lasts: 2, greeted: 4 }],
  mayDay: [{ start: on(5, 1), lasts: 0, greeted: 1 }],
  halloween: [{ start: on(10, 31), lasts: 0, greeted: 7 }],
  // In Canada and in the United States.
  thanksgiving: [
    { start: on(10, 6), lasts: 8, greeted: 3 },
    { start: on(11, 22), lasts: 6, greeted: 4 },
  ],
};

// From two weeks before the meteorological start to the astronomical end, since people go by the weather.
export const SEASONS: Record<Season, Period> = {
  spring: { start: on(2, 15), lasts: 127, greeted: 0 },
  summer: { start: on(5, 15), lasts: 131, greeted: 0 },
  autumn: { start: on(8, 18), lasts: 126, greeted: 0 },
  winter: { start: on(11, 15), lasts: 127, greeted: 0 },
};
const OPPOSITE: Record<Season, Season> = { spring: "autumn", summer: "winter", autumn: "spring", winter: "summer" };
const SOUTH = wordSet(`australia antarctica brazil chile nz argentina auckland chatham fiji noumea norfolk tahiti easter
  johannesburg windhoek gaborone harare lusaka maputo maseru mbabane blantyre luanda antananarivo mauritius reunion
  buenos_aires cordoba mendoza santiago punta_arenas montevideo asuncion la_paz lima sao_paulo bahia campo_grande cuiaba
  recife stanley`);

function covers({ start, lasts }: Period, day: number, margin: number): boolean {
  const { year } = calendarDay(day);
  return [year - 1, year, year + 1].some((each) => day >= start(each) - margin && day <= start(each) + lasts + margin);
}

export function isFeast(feast: Feast, day: number, greeting: boolean): boolean {
  return FEASTS[feast].some((period) => covers(period, day, greeting ? period.greeted : 0));
}

export function isSeason(season: Season, day: number, timezone: string): boolean {
  const southern = timezone.split("/").some((place) => SOUTH.has(place.toLowerCase()));
  return covers(SEASONS[southern ? OPPOSITE[season] : season], day, 0);
}
