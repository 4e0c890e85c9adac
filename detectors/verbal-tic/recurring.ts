import type { Utterance } from "../../bench/core/detector.js";
import type { Joint, Use, Uses } from "./uses.js";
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

/** What a search for phrases and skeletons keeps, and where. */
interface Search {
  least: number;
  matters(words: readonly Word[], count: number): boolean;
  found: Map<string, Occurrence[]>;
}

const LONGEST_PHRASE = 8;
/** How many words may stand before each of a skeleton's two gaps. */
const HEADS = [3, 2, 1].flatMap((left) => [2, 1].map((right) => [left, right] as const));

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
    if (!word || word.form !== twin?.form) break;
    if (word.sentence !== one[from]?.sentence || twin.sentence !== other[at]?.sentence) break;
  }
  return length;
}

/** Each phrase is as long as it can be without losing a reply. */
function phrases(holders: readonly Holder<number>[], { least, matters, found }: Search): void {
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

function skeletons(holders: readonly Holder<Joint>[], { least, matters, found }: Search): void {
  const startsAlike = (part: readonly Word[], other: readonly Word[], length: number): boolean =>
    other.length > length && commonLength(part, 0, other, 0) >= length;
  for (const [first, second] of holders[0]?.places ?? []) {
    for (const [left, right] of HEADS) {
      if (left >= first.length || right >= second.length) continue;
      if (!matters([...first.slice(0, left), ...second.slice(0, right)], holders.length)) continue;
      const held = holders.flatMap(({ message, places }): Occurrence[] => {
        const twin = places.find(([a, b]) => startsAlike(first, a, left) && startsAlike(second, b, right));
        return twin
          ? [{ rule: "skeleton", message, words: [...twin[0].slice(0, left), ...twin[1].slice(0, right)] }]
          : [];
      });
      if (held.length >= least) found.set(`${left} ${spelling(held[0]?.words ?? [])}`, held);
    }
  }
}

/** All that stands in the first of the replies, and in `least` of them in all. */
export function recurringIn(replies: readonly Recent[], least: number, matters: Search["matters"]): Recurring[] {
  const search: Search = { least, matters, found: new Map() };
  for (const holders of shared(replies, ({ pairs }) => pairs, least)) phrases(holders, search);
  for (const holders of shared(replies, ({ joints }) => joints, least)) skeletons(holders, search);
  const whole = shared(replies, (uses) => uses.whole, least).map((holders) =>
    holders.map(({ message, places }) => ({ ...(places[0] as Use), message })),
  );
  return [...whole, ...search.found.values()].filter((one): one is [Occurrence] => one.length > 0);
}
