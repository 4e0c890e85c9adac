import { remembered } from "../../bench/core/collections.js";
import type { Token } from "./reading.js";

const WORDS = 50_000;

/** An object finds a word several times faster than a `Map`, which compares it with the rare words that came later. */
export function cachedByWord<Value>(compute: (word: string) => Value): (word: string) => Value {
  let cache: Record<string, Value> = Object.create(null);
  let size = 0;
  return (word) => {
    const known = cache[word];
    if (known !== undefined) return known;
    if (++size > WORDS) [cache, size] = [Object.create(null), 1];
    const value = compute(word);
    cache[word] = value;
    return value;
  };
}

const SPELLINGS = 1 << 15;

/**
 * For what is asked of every token, and follows from its `text`, `key` and `forms` alone. Frequent words get their
 * numbers first, so their values lie side by side, and nothing is hashed.
 */
export function perSpelling<Value>(compute: (token: Token) => Value): (token: Token) => Value {
  const kept: (number | Value)[] = [];
  return (token) => {
    if (token.spelling === 0) return compute(token);
    const at = 2 * (token.spelling % SPELLINGS);
    if (kept[at] !== token.spelling) {
      while (kept.length < at) kept.push(0);
      [kept[at], kept[at + 1]] = [token.spelling, compute(token)];
    }
    return kept[at + 1] as Value;
  };
}

/** Keeps what a detector derives from a reading, or from one of its sentences, for as long as that lives. */
export function perReading<Key extends object, Value>(compute: (reading: Key) => Value): (reading: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (reading) => cache.get(reading) ?? remembered(cache, reading, () => compute(reading));
}
