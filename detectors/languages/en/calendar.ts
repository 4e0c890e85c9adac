import { anyOf, type Calendar, numbered } from "../calendar.js";

const UNITS = numbered("one two three four five six seven eight nine", 1);
const TEENS = numbered("ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 10);
const TENS = numbered("twenty thirty forty fifty", 2).map(([word, count]): [string, number] => [word, count * 10]);
const FIRSTS = numbered("first second third fourth fifth sixth seventh eighth ninth", 1);
const TENTHS = numbered(
  "tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth",
  10,
).concat([["thirtieth", 30]]);
const COMPOUNDS = TENS.flatMap(([tens, base]) =>
  [...UNITS, ...FIRSTS].map(([unit, value]): [string, number] => [`${tens} ${unit}`, base + value]),
);
const WEEKDAYS = numbered("monday tuesday wednesday thursday friday saturday sunday", 1).concat([
  ["hump day", 3],
  ["tgif", 5],
]);
const FULL_MONTHS = numbered(
  "january february march april may june july august september october november december",
  1,
);
const MONTHS = [...FULL_MONTHS, ...numbered("jan feb mar apr may jun jul aug sep|sept oct nov dec", 1)];

const NUMBER = `(#|${anyOf(TENS)} (${anyOf(UNITS)})?|${anyOf([...TEENS, ...UNITS])})`;
const ORDINAL = `((twenty|thirty)? ${anyOf(FIRSTS)}|${anyOf(TENTHS)})`;
const HOUR = `((12|twelve|high)? (noon:(noon)|midnight:(midnight))|hour:(${NUMBER}))`;
const HALF = `(am:(am|(in the|this) morning) | pm:(pm|(in the|this) (afternoon|evening))
  atNight:(at night|tonight))?`;
const SUFFIX = `(oclock:(oclock))? ${HALF} (cet|cest|local time)?`;

export const CALENDAR: Calendar = {
  numbers: new Map([...UNITS, ...TEENS, ...TENS, ...FIRSTS, ...TENTHS, ...COMPOUNDS, ["quarter", 15], ["half", 30]]),
  weekdays: new Map(WEEKDAYS),
  months: new Map(MONTHS),
  number: NUMBER,
  // Without a month, "the third" more often counts attempts than days.
  date: `month:(${anyOf(MONTHS)}) (the)? day:(${ORDINAL}|#) !(am|pm)
    (the)? day:(${ORDINAL}|#) (day)? (of)? month:(${anyOf(MONTHS)})
    the day:(${ORDINAL}) of the month | the day:(*1st|*2nd|*3rd|*4th|*5th|*6th|*7th|*8th|*9th|*0th|11th|12th|13th)
    (the month of)? month:(${anyOf(FULL_MONTHS)}) | (the)? year year:(#)`,
  clock: `(a)? past:(half|quarter|${NUMBER}) (minutes?)? (past|after) ${HOUR} ${SUFFIX}
    idiom:((one|two|three|2|3) to ${NUMBER} | (nine|9) to (five|5) | (ten|10) to (one|1)) !(oclock|am|pm|in|at)
    (a)? to:(quarter|${NUMBER}) (minutes?)? (to|until|before) ${HOUR} ${SUFFIX}
    hour:(${NUMBER}) or orHour:(${NUMBER}) ${SUFFIX}
    fraction:(half) hour:(${NUMBER}) ${HALF}
    hour:(${anyOf([...TEENS, ...UNITS])}) (oh)? past:(!(#) ${NUMBER}) ${HALF}
    ${HOUR} ${SUFFIX}`,
  named: {
    advent: "christmas (time|season) | christmastime | advent",
    stNicholasDay: "(st|saint) nicholas day",
    christmasEve: "christmas eve",
    christmasDay: "(christmas|boxing) day",
    christmas: "christmas",
    newYearsEve: "new years? (s)? eve",
    newYear: "<!(a) new years? (s)? (day)?",
    valentinesDay: "valentines? (s)? day | valentine s | valentines",
    stPatricksDay: "(st|saint) (patricks?|paddys?) (s)? day",
    carnival: "mardi gras",
    goodFriday: "<!(a) good friday",
    easter: "easter (sunday|monday)?",
    whitsun: "whitsun | pentecost",
    halloween: "halloween",
    mayDay: "may day",
    thanksgiving: "thanksgiving",
    weekend: "weekend",
    midweek: "midweek | mid week | (middle of|halfway through) the (work|working)? week",
    workingWeek: "weekday | workweek | (work|working) week",
    startOfTheWeek: "(start|beginning) of (the|a new) week",
    spring: "spring | springtime",
    summer: "summer | summertime | midsummer",
    autumn: "autumn | fall",
    winter: "winter | wintertime | midwinter",
    breakfast: "breakfast time",
    lunch: "lunchtime | lunch (time|hour|break)",
    dinner: "dinnertime | suppertime | (dinner|supper) time",
    morning: "morning | (the)? crack of dawn",
    midday: "midday",
    afternoon: "afternoon",
    evening: "evening",
    night: "(the)? ((dead|middle) of (the)? night | (small|wee) hours | witching hour) | night (time)? | nighttime",
    tonight: "(your|my|our)? (bedtime|bed time)",
  },
  nearDays: {
    twoDaysAgo: "(the)? day before yesterday",
    lastNight: "last night",
    yesterday: "yesterday",
    laterToday: "tonight | this (evening|afternoon)",
    today: "today | this morning",
    inTwoDays: "(the)? day after tomorrow",
    tomorrow: "tomorrow",
  },
  units: {
    second: "seconds?|secs?",
    minute: "minutes?",
    hour: "hours?|hr",
    day: "days?|sleeps",
    week: "weeks?",
    month: "months?",
    year: "years?",
  },
  joints: new Set(["at", "on", "in", "of", "s", "a", "an", "the"]),
  fractions: new Map([["half", 30]]),
};
