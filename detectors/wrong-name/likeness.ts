import { folded, wordSet } from "../languages/lists.js";
import { cachedByWord } from "../reading/cached.js";
import { FURTHER_NAMES, SHORT_FORMS, SURNAMES, THING_NAMES, WORD_NAMES } from "./names.js";

/** The lists leave out their dots. Doing so for every word would make Horst of "hörst". */
const WITH_UMLAUT = wordSet("barbel bjorn dorte gunter gunther jorg jorn jurgen rudiger soren");

/** A word as the lists of names spell it, so that Jörg, Joerg and Jorg are one. */
export const keyOf: (word: string) => string = cachedByWord((word) => {
  const bare = folded(word.toLowerCase().replace(/'s$/, "")).normalize("NFD").replace(/\p{M}/gu, "");
  const short = bare.replace(/([aou])e/, "$1");
  return WITH_UMLAUT.has(short) || SURNAMES.has(short) ? short : bare;
});

const GIVEN_NAMES = new Set([...SHORT_FORMS.flat(), ...THING_NAMES, ...WORD_NAMES, ...FURTHER_NAMES]);
const SURNAME_SHAPE =
  /^mc.{3}|.{3}(?:mann|berger|m[ae][iy]er|sk[iy]|ez|bach|hardt|s[eo]n|ton|ford|wood|field|worth|aker|berg|stein)$/;
const DIMINUTIVE = /(?:[iy]|ie|ey|s|sie|i?chen|i?lein|l[ei]|ster|kins|it[ao])$/;

export const isGivenName = (key: string): boolean =>
  GIVEN_NAMES.has(key) || (key.includes("-") && key.split("-").every((part) => GIVEN_NAMES.has(part)));
export const isSurname = (key: string): boolean => SURNAMES.has(key) || SURNAME_SHAPE.test(key);

/** Spellings that sound alike come out the same: Sara and Sarah, Marc and Mark. */
const sound = cachedByWord((key) =>
  key
    .replace(/([aou])e(?=..)/, "$1")
    .replace(/ph|v/g, "f")
    .replace(/ch?/g, "k")
    .replace(/(?<=.)h/g, "")
    .replace(/y|ie$/g, "i")
    .replace(/(.)\1/g, "$1"),
);

const familiesOf = cachedByWord((key) => SHORT_FORMS.filter((forms) => forms.includes(key)));

/** Paul and Paula, or Maria and Marie, are two people. */
function differsInEnding(one: string, other: string): boolean {
  const [short = "", long = ""] = [one, other].sort((a, b) => a.length - b.length);
  const stem = short.length === long.length ? short.slice(0, -1) : short;
  return (
    stem.length > 3 &&
    long.slice(0, -1) === stem &&
    (stem === short ? /[aeno]$/ : /[aehnos]$/).test(long) &&
    !/[iy]$/.test(short)
  );
}

/** Whether someone called `name` may be called `used`: the same name, a short form or a diminutive. */
export function isFormOf(used: string, name: string): boolean {
  if (used === name) return true;
  const [heard, full] = [sound(used), sound(name)];
  if (heard === full || familiesOf(used).some((forms) => forms.includes(name))) return true;
  if (isGivenName(used) && isGivenName(name) && differsInEnding(used, name)) return false;
  const stem = sound(used.replace(DIMINUTIVE, ""));
  // Tasos for Anastasios.
  if (!isGivenName(used) && used.length * 2 <= name.length && name.includes(used.slice(0, 3))) return true;
  // Kathrinchen is nobody's own name.
  if (/(?:chen|lein)$/.test(used) && !isGivenName(used) && full.startsWith(stem.slice(0, 3))) return true;
  const shortens = used.length < name.length && (name.startsWith(used) || (used.length > 2 && name.endsWith(used)));
  // Jules and Jonny are pet forms, but Jonas and Marie are names of their own.
  const standsAlone = FURTHER_NAMES.has(used) && !used.endsWith("i");
  const isPetForm = DIMINUTIVE.test(used) && !standsAlone && !(used.endsWith("s") && isGivenName(used));
  return (
    shortens || (heard.length > 2 && full.startsWith(heard)) || (isPetForm && stem.length > 1 && full.startsWith(stem))
  );
}
