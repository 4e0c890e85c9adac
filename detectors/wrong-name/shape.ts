import { countBy } from "../../bench/core/collections.js";
import { list } from "../languages/lists.js";
import type { WordLists } from "../languages/vocabulary.js";
import { cachedByWord } from "../reading/cached.js";
import { keyOf } from "./likeness.js";
import { FURTHER_NAMES, SHORT_FORMS, SURNAMES } from "./names.js";
import { ALLUSIONS, LOANWORDS, PLACES_AND_BRANDS } from "./non-names.js";

/** A `possible` name counts only where little else can stand. */
export type Shape = "word" | "possible" | "name";

const [POSSIBLE, LIKELY] = [-0.3, 0.1];
const SHORTEST_PART = 5;
/** A longer word that does not lean toward the names is a compound. */
const LONGEST_POSSIBLE = 9;
const LONGEST_NAME = 10;
/** The share granted to a run of letters that a list does not hold. */
const UNSEEN = 5e-5;

/** These are built from the same roots as ordinary words. */
const OLD_NAME = /.{3}(?:bert|hard|mund|olf|hilde?|traud|fried|w[iy]n|run|gard|trud|linde)$/;
/** "Mmm", "Pfft", "Oooh" */
const SOUND = /^[^aeiouy]+$|(.)\1\1/;
const COUNTRY = /.{4}(?:[bdnrs]ia|ien|land|istan)$/;

function runsOf(key: string): string[] {
  const [marked, runs] = [`^${key}$`, [] as string[]];
  for (let at = 0, last = [...key].length; at <= last; at++)
    runs.push(marked.slice(at, at + 2), marked.slice(at, at + 3));
  return runs.slice(0, -1);
}

function sharesIn(keys: Iterable<string>): (run: string) => number {
  const runs = [...keys].flatMap(runsOf);
  const counts = countBy(runs);
  return (run) => (counts.get(run) ?? 0) / runs.length + UNSEEN;
}

/** No list holds every name, so this asks whether a word's letters run more as in names or as in the language. */
export function shapesIn(
  { grammar, gestures, common, telling, tolerated }: WordLists,
  more: string,
): (key: string) => Shape {
  const ordinary = new Set(list(`${grammar} ${gestures} ${common} ${telling} ${more}`).map(keyOf));
  const borrowed = new Set(list(tolerated).map(keyOf));
  const isInflected = (key: string): boolean =>
    [key.replace(/s$/, ""), key.replace(/e[nrs]?$/, ""), `${key}n`, `${key}en`].some(
      (stem) => stem.length > 3 && ordinary.has(stem),
    );
  const isCompound = (key: string): boolean =>
    [...key].some((_, at) => at >= SHORTEST_PART && key.length - at >= SHORTEST_PART && ordinary.has(key.slice(0, at)));
  let shares: Record<"names" | "words", (run: string) => number> | undefined;
  return cachedByWord((key) => {
    const isListed = [ordinary, borrowed, ALLUSIONS, PLACES_AND_BRANDS, LOANWORDS].some((words) => words.has(key));
    if (isListed || isInflected(key) || !/^[a-z]{3,13}$/.test(key) || COUNTRY.test(key)) return "word";
    if (SOUND.test(key)) return "word";
    if (OLD_NAME.test(key)) return "name";
    if (isCompound(key)) return "word";
    shares ??= { names: sharesIn([...SHORT_FORMS.flat(), ...FURTHER_NAMES, ...SURNAMES]), words: sharesIn(ordinary) };
    const { names, words } = shares;
    const runs = runsOf(key);
    const lean = runs.reduce((sum, run) => sum + Math.log(names(run) / words(run)), 0) / runs.length;
    return lean > LIKELY && key.length <= LONGEST_NAME
      ? "name"
      : lean > POSSIBLE && key.length <= LONGEST_POSSIBLE
        ? "possible"
        : "word";
  });
}
