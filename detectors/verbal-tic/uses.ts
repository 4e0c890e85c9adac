import { perReading } from "../reading/cached.js";
import type { Reading } from "../reading/reading.js";
import type { Language } from "./language.js";
import { isSpoken, languageOf, saysSomething, spelling, type Word, wordsOf } from "./words.js";

/** Something that could be a tic, where it stands in one reply. */
export interface Use {
  rule: "first-word" | "aside" | "word" | "phrase" | "contrast" | "figure" | "skeleton";
  /** Those that must recur. A frame's gaps are left out. */
  words: readonly Word[];
  /** A frame as a reason names it. */
  frame?: string;
}

export interface Uses {
  words: readonly Word[];
  /** The first use of each first word, aside and contrast. */
  whole: ReadonlyMap<string, readonly Use[]>;
  /** Where each pair of neighbouring words starts. Phrases grow from these. */
  pairs: ReadonlyMap<number, readonly number[]>;
}

const LONGEST_ASIDE = 3;
// Bounds the work on a reply that loops.
const MOST_PLACES = 6;

const pairOf = (first: Word, second: Word): number => (Math.imul(first.hash, 8191) ^ second.hash) & 0x3fffffff;

function put<Key, Place>(index: Map<Key, Place[]>, key: Key, place: Place): void {
  const places = index.get(key);
  if (!places) index.set(key, [place]);
  else if (places.length < MOST_PLACES) places.push(place);
}

function partsOf(words: readonly Word[]): Word[][] {
  const parts: Word[][] = [];
  for (const word of words) {
    if (word.opens) parts.push([word]);
    else parts.at(-1)?.push(word);
  }
  return parts;
}

/** A few spoken words that commas set off, or a sentence of one word. "My dear" counts as "dear" too. */
function asidesIn(part: readonly Word[], next: readonly Word[], { definite }: Language): (readonly Word[])[] {
  const [{ sentence, token, form, voice }] = part as [Word];
  const isSetOff = token.pause || next[0]?.sentence === sentence;
  if (!isSetOff) return part.length === 1 ? [part] : [];
  if (voice !== "speech" || part.length > LONGEST_ASIDE) return [];
  return part.length > 1 && definite.has(form) ? [part, part.slice(-1)] : [part];
}

/** The negation of a part whose end, or the part after it, says what holds instead. */
function denialIn(part: readonly Word[], next: readonly Word[], { instead, corrects }: Language): Word | undefined {
  const denial = part.find(({ form, role, sentence }) => role === "grammar" && sentence.pack.words.negations.has(form));
  // A conjunction that only follows a negation is enough, wherever that stood.
  if (!denial) return part[0]?.form === instead && corrects("", spelling(part), true) ? part[0] : undefined;
  const turn = part.findIndex(({ form }, at) => at > part.indexOf(denial) && form === instead);
  const [before, after] = turn > 0 ? [part.slice(0, turn), part.slice(turn)] : [part, next];
  return corrects(spelling(before), spelling(after), after[0]?.sentence === denial.sentence) ? denial : undefined;
}

/** The uses of each word that can be a tic by itself, and apart from them those that open a sentence. */
export const singleWordsOf = perReading(({ words }: Uses): ReadonlyMap<string, readonly Use[]> => {
  const found = new Map<string, Use[]>();
  for (const word of words.filter(saysSomething)) {
    const use: Use = { rule: "word", words: [word] };
    put(found, word.stem, use);
    if (word.token === word.sentence.tokens[0]) put(found, `^${word.stem}`, use);
  }
  return found;
});

export const usesOf = perReading((reading: Reading): Uses => {
  const language = languageOf(reading);
  const words = wordsOf(reading);
  const [whole, pairs] = [new Map<string, Use[]>(), new Map<number, number[]>()];
  const add = (rule: Use["rule"], held: readonly Word[], frame?: string): void =>
    put(whole, frame ?? `${rule} ${spelling(held)}`, { rule, words: held, frame });

  for (const first of new Set([words[0], words.find(isSpoken)])) if (first) add("first-word", [first]);

  const parts = partsOf(words);
  for (const [at, part] of parts.entries()) {
    const [head, following] = [part[0] as Word, parts[at + 1]?.[0]];
    const runsOn = following?.sentence.line === head.sentence.line && following.voice === head.voice;
    const next = (runsOn && parts[at + 1]) || [];
    for (const aside of asidesIn(part, next, language)) add("aside", aside);
    const denial = denialIn(part, next, language);
    if (denial) add("contrast", [denial], language.contrast);
  }

  for (let at = 0; at + 1 < words.length; at++) {
    const word = words[at] as Word;
    const next = words[at + 1] as Word;
    if (next.sentence === word.sentence) put(pairs, pairOf(word, next), at);
  }
  return { words, whole, pairs };
});
