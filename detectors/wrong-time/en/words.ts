import { keysOf, numbered, oneOf } from "../patterns.js";

const UNITS = "one, two, three, four, five, six, seven, eight, nine";
const TEENS = "ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen";
const NUMBERS = numbered(`${UNITS}, ${TEENS}`, 1);
for (const [tens, count] of numbered("twenty, thirty, forty, fifty", 2)) {
  NUMBERS.set(tens, count * 10);
  for (const [unit, value] of numbered(UNITS, 1)) NUMBERS.set(`${tens} ${unit}`, count * 10 + value);
}

const FIRST_NINE = "first, second, third, fourth, fifth, sixth, seventh, eighth, ninth";
const ORDINALS = numbered(
  `${FIRST_NINE}, tenth, eleventh, twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth,
  nineteenth, twentieth, ${FIRST_NINE.replace(/\w+/g, "twenty $&")}, thirtieth, thirty first`,
  1,
);

export const NUMBER = `(?:\\d{1,3}|(?:twenty|thirty|forty|fifty)(?: ${oneOf(UNITS)})?|${oneOf(`${TEENS}, ${UNITS}`)})`;
export const ORDINAL = `(?:\\d{1,2}(?:st|nd|rd|th)|${keysOf(ORDINALS)})`;

export function numberOf(text: string = ""): number | undefined {
  return /^\d/.test(text) ? Number.parseInt(text, 10) : (NUMBERS.get(text) ?? ORDINALS.get(text));
}

export const WEEKDAYS: ReadonlyMap<string, number> = numbered(
  "monday, tuesday, wednesday|hump day|humpday, thursday, friday, saturday, sunday",
  1,
);
export const MONTHS: ReadonlyMap<string, number> = numbered(
  `january|jan, february|feb, march|mar, april|apr, may, june|jun, july|jul, august|aug, september|sept|sep,
  october|oct, november|nov, december|dec`,
  1,
);

const SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    its: "it is",
    tis: "it is",
    thats: "that is",
    whats: "what is",
    hows: "how is",
    todays: "today is",
    tomorrows: "tomorrow is",
    im: "i am",
    ive: "i have",
    youre: "you are",
    ur: "your",
    u: "you",
    r: "are",
    havent: "have not",
    dont: "do not",
    didnt: "did not",
    isnt: "is not",
    "can't": "can not",
    cant: "can not",
    "won't": "will not",
    "let's": "let us",
    lets: "let us",
    oclock: "o'clock",
    rn: "right now",
    tmrw: "tomorrow",
    tonite: "tonight",
    mornin: "morning",
    evenin: "evening",
    afternon: "afternoon",
    goodmorning: "good morning",
    "g'morning": "good morning",
    xmas: "christmas",
  }),
);
const CLITICS: Readonly<Record<string, string>> = {
  "n't": " not",
  "'s": " is",
  "'re": " are",
  "'m": " am",
  "'ve": " have",
  "'ll": " will",
  "'d": " would",
};

/** A possessive comes out as "is" too: "today's date" is "today is date". */
export function spell(word: string): string {
  const known = SPELLINGS.get(word);
  if (known || !word.includes("'")) return known ?? word;
  return word.replace(/(?:n't|'(?:s|re|m|ve|ll|d))$/, (clitic) => CLITICS[clitic] ?? clitic);
}

export const ABOUT: string =
  oneOf(`about, (?:somewhere |sometime )?around, roughly, approximately, approx, like, probably, maybe, ish, or so,
  or something, give or take, just (?:after|past|gone), (?:a )?(?:little|bit) (?:after|past), shortly after, must be,
  i think, i guess, i believe, i would say`);
export const ALMOST: string = oneOf(`almost, nearly, practically, basically, pretty much, close to, near, nearing,
  approaching, pushing, going on, coming up (?:on|to), getting (?:on for|close to|on to), just (?:before|shy of),
  (?:a )?(?:little|bit) before, shortly before, not quite`);
export const PAST = "(?:past|after|gone)";

/** Words that can stand between "it is" and the time without changing the claim. */
export const FILLER: string =
  oneOf(`${ABOUT}, ${ALMOST}, ${PAST}, now, right now, currently, already, still, only, just,
  barely, exactly, precisely, literally, actually, officially, finally, really, also, definitely, technically, honestly,
  well, way, long, indeed, somehow, after all, in fact, freaking, fucking, bloody, early, late, mid,
  the (?:middle|end|start|beginning|dead|depths?|height|first day) of, peak, full on,
  (?!(?:usual|normal|typical|general|most|rare|hard|scarce|occasional|ideal|hopeful|preferab|possib|li[kv]e|love|dai|week|ju|ita|fami|especial|main)ly)[a-z]{3,}ly`);

export const PET_NAME: string = oneOf(`NAME, love, dear, darling, babe, baby, hon, honey, sweetheart, sweetie, sunshine,
  sleepyhead, friend, buddy, mate, dude, bro, man, girl, silly, everyone, all, sir, gorgeous, beautiful, handsome`);

/** Describes the day outside. "Long" or "perfect" would as well describe one that is remembered or planned. */
export const AMBIENT: string =
  oneOf(`very, really, fine, lovely, beautiful, gorgeous, glorious, wonderful, bright, sunny,
  rainy, snowy, foggy, misty, windy, stormy, cloudy, gr[ae]y, gloomy, dreary, drizzly, wet, cold, chilly, crisp, frosty,
  cool, warm, hot, balmy, mild, quiet, calm, peaceful, lazy, slow, sleepy, co[sz]y, starry, moonlit, dark, early, late,
  little, nice, pleasant, splendid, delightful, and`);

export const NOT_PRESENT: string = oneOf(`was, were, had, did, went, got, said, told, saw, made, took, came, felt, woke,
  spent, earlier, ago, last, will, would, could, going to, gonna, later, next, tomorrow, yesterday, plans?, planned,
  planning, remember, usually, always, every, sometimes, often, never`);
