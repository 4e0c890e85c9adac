import { cachedByWord } from "../reading/cached.js";

const FOLDED: Readonly<Record<string, string>> = { ä: "ae", ö: "oe", ü: "ue", ß: "ss" };

/** Without umlauts, so that both spellings of a lower-case word match. */
export function folded(text: string): string {
  return text.replace(/[äöüß]/g, (letter) => FOLDED[letter] ?? letter);
}

export function list(words: string): string[] {
  return words.trim().split(/\s+/);
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(list(words));
}

/** Groups are separated by commas. */
export function groups(words: string): string[][] {
  return words.split(",").map(list);
}

/** From entries such as `im=i am`, separated by commas. */
export function spellings(entries: string): ReadonlyMap<string, string> {
  return new Map(
    entries
      .trim()
      .split(/,\s+/)
      .map((entry) => entry.split("=") as [string, string]),
  );
}

// Stemmers backtrack on long input, and no real word is this long.
const LONGEST_STEMMED = 40;

export function cachedStemmer(stem: (form: string) => string): (form: string) => string {
  return cachedByWord((form) => (form.length > LONGEST_STEMMED ? form : stem(form)));
}
