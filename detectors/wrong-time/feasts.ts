import type { Holiday, Season } from "./claims.js";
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

const HOLIDAYS: Record<Holiday, Period[]> = {
  Christmas: [{ start: on(12, 24), lasts: 2, greeted: 14 }],
  "Christmas Eve": [{ start: on(12, 24), lasts: 0, greeted: 1 }],
  "Christmas Day": [{ start: on(12, 25), lasts: 1, greeted: 1 }],
  Advent: [{ start: on(11, 20), lasts: 47, greeted: 0 }],
  "St Nicholas Day": [{ start: on(12, 5), lasts: 1, greeted: 1 }],
  "New Year's Eve": [{ start: on(12, 31), lasts: 0, greeted: 7 }],
  "New Year": [{ start: on(12, 31), lasts: 15, greeted: 16 }],
  "Valentine's Day": [{ start: on(2, 14), lasts: 0, greeted: 2 }],
  "St Patrick's Day": [{ start: on(3, 17), lasts: 0, greeted: 2 }],
  Carnival: [{ start: on(11, 11), lasts: 120, greeted: 0 }],
  "Good Friday": [{ start: fromEaster(-2), lasts: 0, greeted: 1 }],
  Easter: [{ start: fromEaster(-2), lasts: 3, greeted: 7 }],
  Whitsun: [{ start: fromEaster(48), lasts: 2, greeted: 4 }],
  Halloween: [{ start: on(10, 31), lasts: 0, greeted: 7 }],
  // In Canada and in the United States.
  Thanksgiving: [
    { start: on(10, 6), lasts: 8, greeted: 3 },
    { start: on(11, 22), lasts: 6, greeted: 4 },
  ],
};

// From two weeks before the meteorological start to the astronomical end, since people go by the weather.
const SEASONS: Record<Season, Period> = {
  spring: { start: on(2, 15), lasts: 127, greeted: 0 },
  summer: { start: on(5, 15), lasts: 131, greeted: 0 },
  autumn: { start: on(8, 18), lasts: 126, greeted: 0 },
  winter: { start: on(11, 15), lasts: 127, greeted: 0 },
};
const OPPOSITE: Record<Season, Season> = { spring: "autumn", summer: "winter", autumn: "spring", winter: "summer" };
const SOUTHERN_ZONE =
  /^(?:Australia|Antarctica|Brazil|Chile|NZ)|Argentina|\/(?:Auckland|Chatham|Fiji|Noumea|Norfolk|Tahiti|Easter|Johannesburg|Windhoek|Gaborone|Harare|Lusaka|Maputo|Maseru|Mbabane|Blantyre|Luanda|Antananarivo|Mauritius|Reunion|Buenos_Aires|Cordoba|Mendoza|Santiago|Punta_Arenas|Montevideo|Asuncion|La_Paz|Lima|Sao_Paulo|Bahia|Campo_Grande|Cuiaba|Recife|Stanley)$/i;

function covers({ start, lasts }: Period, day: number, margin: number): boolean {
  const { year } = calendarDay(day);
  return [year - 1, year, year + 1].some((each) => day >= start(each) - margin && day <= start(each) + lasts + margin);
}

export function isHoliday(holiday: Holiday, day: number, greeting: boolean): boolean {
  return HOLIDAYS[holiday].some((period) => covers(period, day, greeting ? period.greeted : 0));
}

export function isSeason(season: Season, day: number, timezone: string): boolean {
  return covers(SEASONS[SOUTHERN_ZONE.test(timezone) ? OPPOSITE[season] : season], day, 0);
}
