import { keysOf, numbered, oneOf } from "../patterns.js";

const NUMBERS = numbered(
  `null, eins|ein, zwei|zwo, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn, vierzehn, fünfzehn,
  sechzehn, siebzehn, achtzehn, neunzehn`,
  0,
);
for (const [tens, count] of numbered("zwanzig, dreissig, vierzig, fünfzig", 2)) {
  NUMBERS.set(tens, count * 10);
  for (const [unit, value] of numbered("ein, zwei, drei, vier, fünf, sechs, sieben, acht, neun", 1)) {
    NUMBERS.set(`${unit}und${tens}`, count * 10 + value);
  }
}

const IRREGULAR_ORDINALS: Readonly<Record<number, string>> = { 1: "erste", 3: "dritte", 7: "siebte", 8: "achte" };
const ORDINALS = new Map(
  [...NUMBERS]
    .filter(([, value]) => value >= 1 && value <= 31)
    .map(([word, value]) => [IRREGULAR_ORDINALS[value] ?? `${word}${value < 20 ? "te" : "ste"}`, value]),
);

export const NUMBER = `(?:\\d{1,3}|${keysOf(NUMBERS)})`;
export const ORDINAL = `(?:\\d{1,2}|${keysOf(ORDINALS)}[nr]?)`;

export function numberOf(text: string = ""): number | undefined {
  return /^\d/.test(text) ? Number(text) : (NUMBERS.get(text) ?? ORDINALS.get(text.replace(/[nr]$/, "")));
}

export const WEEKDAYS: ReadonlyMap<string, number> = numbered(
  "montag, dienstag, mittwoch, donnerstag, freitag, samstag|sonnabend, sonntag",
  1,
);
export const MONTHS: ReadonlyMap<string, number> = numbered(
  "januar|jänner, februar, märz, april, mai, juni, juli, august, september, oktober, november, dezember",
  1,
);

const SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    is: "ist",
    isses: "ist es",
    ists: "ist es",
    gehts: "geht es",
    heut: "heute",
    grad: "gerade",
    grade: "gerade",
    hab: "habe",
    ham: "haben",
    nix: "nichts",
    net: "nicht",
    nich: "nicht",
    nabend: "guten abend",
    "n'abend": "guten abend",
    gutn: "guten",
    morgn: "morgen",
    morgähn: "morgen",
    dreiviertel: "drei viertel",
    wieviel: "wie viel",
    spaet: "spät",
    fuenf: "fünf",
    zwoelf: "zwölf",
    maerz: "märz",
  }),
);
const COMPOUND = new RegExp(
  `^(${keysOf(WEEKDAYS)}|${keysOf(MONTHS)}|frühling|sommer|herbst|winter)s?(morgen|vormittag|mittag|nachmittag|abend|nacht|tag)$`,
);

/** "Sonntagmorgen" makes two claims, so it becomes two words. */
export function spell(word: string): string {
  return SPELLINGS.get(word) ?? word.replaceAll("ß", "ss").replace(/'s$/, " es").replace(COMPOUND, "$1 $2");
}

export const ABOUT: string = oneOf(`etwa, ungefähr, circa, ca, zirka, gegen, so, um die, rund, wohl, vielleicht,
  wahrscheinlich, bestimmt, kurz nach, knapp nach, etwas nach, oder so, rum, müsste, dürfte, glaube? ich, schätze ich`);
export const ALMOST: string = oneOf(
  "fast, gleich, bald, beinahe, knapp, kurz vor, knapp vor, quasi, praktisch, so gut wie",
);
export const PAST = "(?:nach|durch|vorbei)";

/** Particles and adverbs that leave a claim about now what it is. */
export const FILLER: string =
  oneOf(`${ABOUT}, ${ALMOST}, nach, jetzt, nun, gerade, aktuell, momentan, derzeit, inzwischen,
  mittlerweile, schon, bereits, noch, erst, immer noch, wieder, ja, doch, auch, aber, zwar, halt, eben, nämlich, übrigens,
  schliesslich, immerhin, endlich, wirklich, echt, tatsächlich, genau, exakt, punkt, eh, sowieso, leider, zum glück, nur,
  mal, einfach, also, offiziell, eigentlich, weit, längst, lange, hier, draussen, bei dir, bei mir, bei uns, in HOME, mitten (?:in der|im|am),
  (?!normaler|üblicher|idealer)[a-zäöü]+erweise, natürlich, offenbar, anscheinend, definitiv, sogar, gerade mal,
  jedenfalls, allerdings, zufällig, nunmal, ohnehin, früher?, später?, (?:früh|spät|tief) (?:am|in der), tiefste[nr]?, anfang, mitte, ende, heute`);

export const PET_NAME: string = oneOf(`NAME, du, ihr, schatz, liebes, liebling, süsser?, sonnenschein, schlafmütze,
  langschläfer(?:in)?, meine? liebe[rs]?, mein freund, zusammen, allerseits, alter, digga`);

/** Describes the day outside. "Lang" or "perfekt" would as well describe one that is remembered or planned. */
export const AMBIENT = `(?:so|ganz|richtig|und|${oneOf(`(?:wunder)?schön, herrlich, wunderbar, wundervoll, sonnig, verregnet,
  regnerisch, verschneit, neblig, windig, stürmisch, grau, trüb, nass, kalt, eisig, frostig, frisch, kühl, warm, heiss, lau,
  mild, ruhig, still, friedlich, faul, gemütlich, entspannt, verschlafen, klar, dunkl, früh, spät, strahlend, golden`)}e[mnrs]?)`;

export const NOT_PRESENT: string =
  oneOf(`war(?:st|en)?, hatte(?:st|n)?, ging, kam, sass, damals, vorhin, gestern, letzte[nrms]?,
  nächste[nrms]?, später, wird, wirst, werden?, würde(?:st|n)?, wäre, erinner\\w+, immer(?! noch), jede[nrms]?, oft, meistens,
  manchmal, nie, sonst, geplant, (?:hast|habe|haben|hat|bin|bist|sind)(?: [^ ,]+){1,9} (?!gerade|gegen|genau|genug)ge[a-zäöü]+(?:t|en)`);
