import { sentences } from "../reading/plain.js";
import { type Span, type Word, words } from "../reading/spans.js";
import type { Lexicon, Tongue } from "./lexicon.js";
import { INTERNATIONAL_PHRASES } from "./other-languages.js";

export interface Token extends Word {
  /** Capitalised where no sentence starts: a name, part of a title, or a German noun. */
  capitalised: boolean;
  /** Punctuation or a masked passage parts it from the word before. */
  afterBreak: boolean;
  inSetPhrase: boolean;
}

export interface Sentence extends Span {
  tokens: Token[];
}

/** A passage in another language, before the conversation has had its say on whether it is wanted. */
export interface Passage {
  start: number;
  end: number;
  tongue: Tongue;
  /** The language or script, for the reason. */
  name: string;
  /** The words that the finding rests on. */
  keys: string[];
  /** A title is no slip, and neither is any word inside it. */
  extent: "sentence" | "run" | "word" | "script" | "title";
}

// Numbers, other scripts, laughter and drawn-out or universal interjections belong to no language here.
const NO_EVIDENCE =
  /[^\p{Script=Latin}'-]|(\p{L})\1\1|^(?:a?(?:h[aeiu]){2,}h?|[oau]+h+|h?m+h?m*|aw+|ok(?:ay)?|hey|hi|wow|lol|omg|xd|oops|ups)$/u;
const FRESH_START = /[:.!?…*([\n–—]|\s-\s|\s\s|\p{Extended_Pictographic}/u;
const phraseIndexes = new WeakMap<Lexicon, Map<string, string[][]>>();

function phrasesByFirstWord(home: Lexicon): Map<string, string[][]> {
  let index = phraseIndexes.get(home);
  if (!index) {
    index = new Map();
    for (const phrase of [...home.setPhrases, ...INTERNATIONAL_PHRASES]) {
      const [first = "", ...rest] = phrase.split(" ");
      index.set(first, [...(index.get(first) ?? []), rest]);
    }
    phraseIndexes.set(home, index);
  }
  return index;
}

function markSetPhrases(tokens: Token[], home: Lexicon): void {
  const index = phrasesByFirstWord(home);
  for (const [position, token] of tokens.entries()) {
    for (const rest of index.get(token.key) ?? []) {
      if (!rest.every((key, offset) => tokens[position + offset + 1]?.key === key)) continue;
      for (const part of tokens.slice(position, position + rest.length + 1)) part.inSetPhrase = true;
    }
  }
}

function tokensOf(sentence: Span, text: string): Token[] {
  const shouted = !/\p{Ll}/u.test(sentence.text);
  const tokens: Token[] = [];
  for (const { text: word, key, start, end } of words(sentence.text, sentence.start)) {
    if (NO_EVIDENCE.test(key)) continue;
    const previous = tokens.at(-1);
    const gap = previous ? text.slice(previous.end, start) : "\n";
    const upper = !shouted && /^(?!I(?:'|$))\p{Lu}/u.test(word);
    const capitalised = upper && !FRESH_START.test(gap);
    tokens.push({ text: word, key, start, end, capitalised, afterBreak: gap !== " ", inSetPhrase: false });
  }
  return tokens;
}

export function tokenise(text: string, home: Lexicon): Sentence[] {
  return sentences(text).map((sentence) => {
    const tokens = tokensOf(sentence, text);
    markSetPhrases(tokens, home);
    return { text: sentence.text, start: sentence.start, end: sentence.end, tokens };
  });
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

export function rangeOf(tokens: readonly Token[]): { start: number; end: number } {
  return { start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 };
}
