import { guarded, type Pattern } from "../text/guarded.js";

// Patterns run on a sentence's `line` (see line.ts): " § it is 3 pm , go to bed . "

/** A group of alternatives from a list with commas. Each entry is a pattern. */
export function oneOf(list: string): string {
  return `(?:${list.trim().split(/,\s+/).join("|")})`;
}

/** Up to `count` words of the same clause, each with a leading space. */
export function gap(count: number): string {
  return `(?: [^ ,.?§]+){0,${count}}`;
}

/** Up to `count` of the given words, each with a leading space. The group captures, or V8 would copy its code for each word. */
export function some(words: string, count: number = 5): string {
  return `( ${words}){0,${count}}`;
}

export function anywhere(...patterns: string[]): Pattern {
  return guarded(new RegExp(` (?:${patterns.join("|")})(?= )`));
}

/** For the words that lead up to a time expression. */
export function endingIn(...patterns: string[]): Pattern {
  return guarded(new RegExp(` (?:${patterns.join("|")})$`));
}

/** For a word whose force reaches a time expression across at most this many commas. */
export function reaching(commas: number, ...patterns: string[]): string {
  return `(?:${patterns.join("|")}) [^,]*(?:,[^,]*){0,${commas}}$`;
}

/** For the words after a time expression. The patterns bring their own leading space. */
export function goingOn(...patterns: string[]): RegExp {
  return new RegExp(`^(?:${patterns.join("|")})(?= )`);
}

/** Each spelling of a list with its position, counted from `first`. `|` separates spellings of one entry. */
export function numbered(list: string, first: number): Map<string, number> {
  const entries = list.trim().split(/,\s+/);
  return new Map(entries.flatMap((entry, index) => entry.split("|").map((word) => [word, first + index] as const)));
}

export function keysOf(table: ReadonlyMap<string, unknown>): string {
  return `(?:${[...table.keys()].sort((a, b) => b.length - a.length).join("|")})`;
}

export const CLAUSE_START = "[§,]";
export const CLAUSE_END = "(?= [,.?] )";
