import type { Utterance } from "../../bench/core/detector.js";
import { skeletonsOf } from "./skeletons.js";
import { singleWordsOf, type Use, type Uses } from "./uses.js";
import { spelling, type Word } from "./words.js";

export interface Recent {
  message: Utterance;
  uses: Uses;
}

export interface Occurrence extends Use {
  message: Utterance;
}

/** A use in the reply, then one from each earlier reply that has it too, newest first. */
export type Recurring = readonly [Occurrence, ...Occurrence[]];

interface Holder<Place> extends Recent {
  places: readonly Place[];
}

/** What is worth finding. */
export interface Search {
  /** The fewest replies that must hold it. */
  least: number;
  /** Whether single words and skeletons are. */
  slight: boolean;
  matters(phrase: readonly Word[], count: number): boolean;
}

const LONGEST_PHRASE = 8;

/** For each entry of the first reply's index that `least` replies have, those replies. */
function shared<Key, Place>(
  replies: readonly Recent[],
  indexOf: (uses: Uses) => ReadonlyMap<Key, readonly Place[]>,
  least: number,
): Holder<Place>[][] {
  const indexes = replies.map(({ uses }) => indexOf(uses));
  const found: Holder<Place>[][] = [];
  for (const key of indexes[0]?.keys() ?? []) {
    let spare = replies.length - least;
    for (let at = 1; at < indexes.length && spare >= 0; at++) if (!indexes[at]?.has(key)) spare--;
    if (spare < 0) continue;
    const holders = replies.map(({ message, uses }, at) => ({ message, uses, places: indexes[at]?.get(key) ?? [] }));
    found.push(holders.filter(({ places }) => places.length > 0));
  }
  return found;
}

/** How many words two places have in common, up to the end of a sentence. */
function commonLength(one: readonly Word[], from: number, other: readonly Word[], at: number): number {
  let length = 0;
  for (; length < LONGEST_PHRASE; length++) {
    const [word, twin] = [one[from + length], other[at + length]];
    if (!word || word.stem !== twin?.stem) break;
    if (word.sentence !== one[from]?.sentence || twin.sentence !== other[at]?.sentence) break;
  }
  return length;
}

/** Each phrase is as long as it can be without losing a reply. */
function phrases(
  holders: readonly Holder<number>[],
  { least, matters }: Search,
  found: Map<string, Occurrence[]>,
): void {
  const [{ uses: own, places: starts }] = holders as [Holder<number>];
  for (const start of starts) {
    const best = holders.map(({ message, uses: { words }, places }) => {
      const longest = { message, words, at: 0, length: 0 };
      for (const at of places) {
        const length = commonLength(own.words, start, words, at);
        if (length > longest.length) [longest.at, longest.length] = [at, length];
      }
      return longest;
    });
    for (const length of new Set(best.map((one) => one.length))) {
      const held = best.filter((one) => one.length >= length);
      if (length < 2 || held.length < least) continue;
      const phrase = own.words.slice(start, start + length);
      if (!matters(phrase, held.length)) continue;
      const key = spelling(phrase);
      if (found.has(key)) continue;
      found.set(
        key,
        held.map(({ message, words, at }) => ({ rule: "phrase", message, words: words.slice(at, at + length) })),
      );
    }
  }
}

/** All that stands in the first of the replies, and in enough of the others. */
export function recurringIn(replies: readonly Recent[], search: Search): Recurring[] {
  const grown = new Map<string, Occurrence[]>();
  for (const holders of shared(replies, ({ pairs }) => pairs, search.least)) phrases(holders, search, grown);
  const indexes = [({ whole }: Uses) => whole, ...(search.slight ? [singleWordsOf, skeletonsOf] : [])];
  const others = indexes
    .flatMap((indexOf) => shared(replies, indexOf, search.least))
    .map((holders) => holders.map(({ message, places }) => ({ ...(places[0] as Use), message })));
  return [...others, ...grown.values()].filter((one): one is [Occurrence] => one.length > 0);
}
