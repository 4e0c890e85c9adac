import { packOf } from "../../../detectors/languages/index.js";
import { folded } from "../../../detectors/languages/lists.js";
import { BOUNDS, MANNER, NEGATION, NEVER, NO_CONDITION, NUMBERS, PLAIN, UNITS, USER } from "./words.js";

/** Matches whole words of a wording, which has a space on either side of each. */
export const whole = (source: string, flags: string = ""): RegExp => new RegExp(`(?<= )(?:${source})(?= )`, flags);

export const UNIT = `(?:${Object.values(UNITS).join("|")})`;
const NUMBER = `(?:${[...NUMBERS.keys()].sort((a, b) => b.length - a.length).join("|")})`;

/** "Two hundred and fifty", "fuenfundzwanzig". */
function inDigits(words: string): string {
  const parts = (words.match(new RegExp(NUMBER, "g")) ?? []).map((word) => NUMBERS.get(word) ?? 0);
  return `${parts.reduce((sum, part) => (part === 100 ? (sum || 1) * 100 : sum + part), 0)}`;
}

const SPELLINGS: [RegExp, string | ((found: string) => string)][] = [
  [whole(`(?:an?|one) (?:${MANNER} )?(${UNIT}) or two`, "g"), "one to two $1"],
  [whole(`a single|eine[mn]?(?= (?:${MANNER} ){0,2}${UNIT}| bis| oder)`, "g"), "one"],
  [
    whole(`(?:a (?=hundred))?${NUMBER}(?:(?:und|(?<=ty|hundred) |(?<=hundred) and )?${NUMBER}| hundred){0,4}`, "g"),
    inDigits,
  ],
  [whole(`${USER} (?:und|and) (${USER})`, "g"), "$1"],
  [/(?<=^ (?:you are|self is) [^,]{1,80})(?:who|that)(?= )/, ","],
  [whole(NEVER, "g"), "never"],
  [whole(NO_CONDITION, "g"), ""],
  ...Object.entries(BOUNDS).map(([sign, words]): [RegExp, string] => [whole(words, "g"), sign]),
  [whole(`(\\d+ ${UNIT}) (?:nicht|nie|niemals) ueberschreiten`, "g"), "≤ $1"],
  [whole(`ueberschreite(?:st)? ${NEGATION}`, "g"), "≤"],
  [whole(`${NEGATION} ((?:(?:${PLAIN}|:) ){0,6})>`, "g"), "$1≤"],
  [whole(`${NEGATION} ((?:(?:${PLAIN}|:) ){0,6})<`, "g"), "$1≥"],
  [whole(`keeps? ((?:${PLAIN} ){0,4})to(?= \\d)`, "g"), "$1≤"],
  [whole(`(${UNIT}) (?:count )?(≤ )?: (\\d+(?: to \\d+)?)(?! \\w)`, "g"), "$2$3 $1"],
];

/**
 * A sentence in one spelling: folded words without contractions, numbers in digits, bounds as signs, any pause as a
 * comma, and `self` for the character's names. " Don't write more than ten words." is ` do write ≤ 10 words `.
 */
export function wordingOf(sentence: string, names: ReadonlySet<string> = new Set()): string {
  const signs = sentence
    .replace(/(?<=\d)[,.](?=\d{3}\b)/g, "")
    .replace(/(?<=\d) ?[-–—] ?(?=\d)/g, " to ")
    .replace(/(?<=\d)\+ ?(\p{L}+)/gu, " $1 or more")
    .replace(/<=/g, "≤")
    .replace(/>=/g, "≥")
    .replace(/[()[\]–—/]| - /g, ",");
  const words = (signs.match(/[\p{L}\p{N}]+(?:['’]\p{L}+|\.\d+)?|[,:<>≤≥~?&]/gu) ?? []).map((word) => {
    if (names.has(word.replace(/['’]s$/, ""))) return "self";
    return word === "&" ? "and" : packOf("en").spelledOut(folded(word.toLowerCase().replace("’", "'")), false);
  });
  let line = ` ${words.join(" ")} `.replace(/(?: self)+(?= )/g, " self");
  for (const [pattern, by] of SPELLINGS) line = line.replace(pattern, by as string).replace(/ {2,}/g, " ");
  return line;
}
