import { anyOf, type Calendar, numbered } from "../calendar.js";

const UNITS = numbered("ein zwei drei vier fünf sechs sieben acht neun", 1);
const CARDINALS = [
  ...UNITS.slice(1),
  ...numbered("eins zwo", 1),
  ...numbered("zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn", 10),
  ...numbered("zwanzig dreißig vierzig fünfzig", 2).flatMap(([tens, count]): [string, number][] => [
    [tens, count * 10],
    ...UNITS.map(([unit, value]): [string, number] => [`${unit}und${tens}`, count * 10 + value]),
  ]),
];
const IRREGULAR: Readonly<Record<number, string>> = { 1: "erste", 3: "dritte", 7: "siebte", 8: "achte" };
const ORDINALS = CARDINALS.filter(([, value]) => value <= 31).flatMap(([word, value]) =>
  ["", "n"].map((ending): [string, number] => [
    (IRREGULAR[value] ?? word + (value < 20 ? "te" : "ste")) + ending,
    value,
  ]),
);
const WEEKDAYS = numbered("montag dienstag mittwoch donnerstag freitag samstag|sonnabend sonntag", 1);
const MONTHS = numbered("januar|jänner februar märz april mai juni juli august september oktober november dezember", 1);

const NUMBER = `(#|${anyOf(CARDINALS)})`;
const MINUTES = `viertel|${NUMBER}`;
const HOUR = `(midnight:(mitternacht)|hour:(${NUMBER}))`;
const HALF = `(am:(morgens|früh|in der früh|am (morgen|vormittag)|vormittags) | atMidday:(mittags)
  pm:(nachmittags|abends|am (nachmittag|abend)) | atNight:(nachts|in der nacht))?`;
const SUFFIX = `(oclock:(uhr|h))? ${HALF} (mez|mesz|ortszeit)?`;
const NTH = "(der|den)? (erste|zweite|dritte|vierte|ersten|zweiten|dritten|vierten|erster|zweiter|1|2|3|4)";

export const CALENDAR: Calendar = {
  numbers: new Map([...CARDINALS, ...ORDINALS, ["ein", 1], ["viertel", 15]]),
  weekdays: new Map(WEEKDAYS),
  months: new Map(MONTHS),
  number: NUMBER,
  // Without the article, "22.04" may be a time. The group `noun` must be written with a capital.
  date: `(der|den)? day:(#|${anyOf(ORDINALS)}) month:(${anyOf(MONTHS)})
    (der|den) day:(#) !(advent|uhr) | (der|den) noun:(day:(${anyOf(ORDINALS)})) $
    ((der|den|im) monat)? month:(${anyOf(MONTHS)}) | (das|im)? jahr year:(#)`,
  // "Halb", "viertel" and "dreiviertel" count towards the coming hour: "halb drei" is 2:30.
  clock: `idiom:((fünf|5) (vor|nach) (zwölf|12)) !(uhr)
    (to:(${MINUTES}) (minuten?)? vor | past:(${MINUTES}) (minuten?)? nach) (fraction:(halb))? ${HOUR} ${SUFFIX}
    hour:(${NUMBER}) oder orHour:(${NUMBER}) ${SUFFIX}
    fraction:(halb|dreiviertel|drei viertel|viertel) hour:(${NUMBER}) ${SUFFIX}
    hour:(ein|${NUMBER}) oclock:(uhr) (und past:(${NUMBER}) minuten | past:(${NUMBER}) (minuten)?)? ${HALF}
    ${HOUR} ${SUFFIX}`,
  named: {
    advent: `(${NTH})? advent | adventszeit | *weihnachtszeit`,
    stNicholasDay: "nikolaus | nikolaustag",
    christmasEve: "heiligabend | (der)? (heilig|heiliger?) abend",
    christmasDay: `${NTH} (weihnachtstag|weihnachtsfeiertag)`,
    christmas: "weihnachten | weihnachtsfest | weihnacht",
    newYearsEve: "silvester",
    newYear: "neujahr | <!(ein) neues jahr | neues $",
    valentinesDay: "valentinstag",
    stPatricksDay: "st patricks? (es)? day",
    carnival: "karneval | fasching | fastnacht | rosenmontag",
    goodFriday: "karfreitag",
    easter: "ostern | ostersonntag | ostermontag | osterfest",
    whitsun: "pfingsten | pfingstsonntag | pfingstmontag",
    halloween: "halloween",
    mayDay: "tag der arbeit | maifeiertag",
    thanksgiving: "thanksgiving",
    weekend: "wochenende",
    midweek: "wochenmitte | (mitte|mitten in) der woche | bergfest",
    workingWeek: "werktag | arbeitswoche | unter der woche | <!(der|welcher|heutige) wochentag",
    startOfTheWeek: "wochenanfang | wochenstart | wochenbeginn | start in die (neue)? woche",
    spring: "frühling | frühjahr | frühlingsanfang",
    summer: "sommer | hochsommer | spätsommer | frühsommer | sommeranfang",
    autumn: "herbst | spätherbst | herbstanfang",
    winter: "winter | winteranfang",
    breakfast: "frühstückszeit",
    lunch: "mittagszeit | mittagessenszeit | mittagspause",
    dinner: "abendbrotzeit | abendessenszeit",
    // After "ist", a small "morgen" is tomorrow.
    morning: "vormittag | frühmorgens | früh morgens | <!(ist|erst|haben) morgen | noun:(morgen)",
    midday: "mittag",
    afternoon: "nachmittag",
    evening: "abend",
    night: "nacht | geisterstunde",
    tonight: "schlafenszeit | bettzeit",
  },
  nearDays: {
    twoDaysAgo: "vorgestern",
    lastNight: "gestern (abend|nacht) | letzte nacht",
    yesterday: "gestern | gestrige*",
    laterToday: "heute (abend|nacht|nachmittag)",
    today: "heute (morgen|früh)? | heutige*",
    inTwoDays: "übermorgen",
    tomorrow: "<!(guten|heute|gestern|am|den|der|diesen|diesem|jeden|dein|deinen|schönen) morgen | morgige*",
  },
  units: {
    second: "sekunden?",
    minute: "minuten?|minütchen",
    hour: "stunden?|stündchen|stundenlang",
    day: "tag|tagen?|tagelang",
    week: "wochen?|wochenlang",
    month: "monat|monaten?|monatelang",
    year: "jahr|jahren?|jahrelang",
  },
  joints: new Set(["um", "am", "im", "an", "einem", "ein"]),
  fractions: new Map(Object.entries({ halb: -30, viertel: -45, dreiviertel: -15, "drei viertel": -15 })),
};
