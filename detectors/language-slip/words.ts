import { perReading, perSpelling } from "../reading/cached.js";
import { listedPhrases } from "../reading/phrases.js";
import type { Sentence, Token } from "../reading/reading.js";
import { type Range, within } from "../reading/spans.js";
import type { Entry, Lexicon, Tongue } from "./lexicon.js";
import { INTERNATIONAL_PHRASES } from "./other-languages.js";

/** A token that can show a language. */
export interface Word extends Range {
  key: string;
  token: Token;
  /** Its place among the sentence's tokens. */
  at: number;
  home: Entry;
  /** Capitalised where no sentence starts: a name, part of a title, or a German noun. */
  capitalised: boolean;
  /** More than a space parts it from the word before. */
  apart: boolean;
  inSetPhrase: boolean;
}

/** Something in another language, before the conversation has had its say on whether it is wanted. */
export interface Passage extends Range {
  sentence: Sentence;
  extent: "sentence" | "run" | "word" | "noun" | "script";
  tongue: Tongue;
  /** The language or script, for the reason. */
  name: string;
  /** The words that the finding rests on. */
  keys: string[];
  /** A title is no slip, and neither is any word inside it. */
  isTitle?: boolean;
}

// Numbers, other scripts, laughter and drawn-out or universal interjections belong to no language here.
const UNIVERSAL = /[^\p{Script=Latin}'-]|(\p{L})\1\1|^(?:a?(?:h[aeiu]){2,}h?|[oau]+h+|h?m+h?m*|aw+)$/u;
const INTERJECTION = /^(?:ok(?:ay)?|hey|hi|wow|lol|omg|xd|oops|ups)$/;
// Paths, domains, identifiers, tags, handles, calls and command-line flags.
const TECHNICAL_BEFORE = /(?:[/\\#@]|--|\w[_.=])$/;
const TECHNICAL_AFTER = /^(?:[_/\\=]\w|\.[a-z]|\()/;
const FRESH_START = /[:.!?…*([–—|-]|\s\s|\p{Extended_Pictographic}/u;

export const hasCapital = ({ text }: Token): boolean => /^(?!I(?:'|$))\p{Lu}/u.test(text);

/** Undefined for a token that belongs to no language. */
const entriesIn = perReading((home: Lexicon) =>
  perSpelling(({ key }) => {
    const entry = home.entryOf(key);
    return entry.role || !(UNIVERSAL.test(key) || INTERJECTION.test(key)) ? entry : undefined;
  }),
);

/** The sentence's words, without names, quotations, code and what the options allow. */
export function wordsOf(sentence: Sentence, home: Lexicon, allowed: readonly Range[]): Word[] {
  const { text, start: offset } = sentence;
  const shouted = !/\p{Ll}/u.test(text);
  const entryOf = entriesIn(home);
  const words: Word[] = [];
  let previousEnd = 0;
  for (let at = 0; at < sentence.tokens.length; at++) {
    const token = sentence.tokens[at] as Token;
    const { key, start, end } = token;
    const [from, to] = [start - offset, end - offset];
    const gap = text.slice(previousEnd, from);
    previousEnd = to;
    const entry = token.tag ? undefined : entryOf(token);
    if (!entry || (allowed.length > 0 && within(allowed, token).length > 0)) continue;
    if (gap !== " " && TECHNICAL_BEFORE.test(text.slice(Math.max(0, from - 2), from))) continue;
    if (text[to] !== " " && TECHNICAL_AFTER.test(text.slice(to, to + 2))) continue;
    const capitalised =
      !shouted && at > 0 && token.text !== key && hasCapital(token) && (gap === " " || !FRESH_START.test(gap));
    const apart = gap !== " " || words.at(-1)?.at !== at - 1;
    words.push({ key, start, end, token, at, home: entry, capitalised, apart, inSetPhrase: false });
  }
  return words;
}

export function markSetPhrases(sentence: Sentence, words: readonly Word[], home: Lexicon): void {
  const keys = sentence.tokens.map(({ key }) => key).join(" ");
  const held = [...home.setPhrases, ...INTERNATIONAL_PHRASES].filter((phrase) => keys.includes(phrase));
  for (const range of listedPhrases(sentence, held)) for (const word of within(words, range)) word.inSetPhrase = true;
}

/** The longest stretches of neighbouring items that pass the test. */
export function stretches<Item>(items: readonly Item[], belongs: (item: Item) => boolean): Item[][] {
  const found: Item[][] = [[]];
  for (const item of items) {
    if (belongs(item)) found.at(-1)?.push(item);
    else if (found.at(-1)?.length) found.push([]);
  }
  return found.filter((stretch) => stretch.length > 0);
}

/** From the first item that passes the test to the last. */
export function trimmed<Item>(items: readonly Item[], keeps: (item: Item) => boolean): Item[] {
  return items.slice(Math.max(0, items.findIndex(keeps)), items.findLastIndex(keeps) + 1);
}

export function rangeOf(items: readonly Range[]): Range {
  return { start: items[0]?.start ?? 0, end: items.at(-1)?.end ?? 0 };
}
