import { remembered } from "../../bench/core/collections.js";
import type { Token } from "./reading.js";

const WORDS = 50_000;

export function cachedByWord<Value>(compute: (word: string) => Value): (word: string) => Value {
  const cache = new Map<string, Value>();
  return (word) => {
    const known = cache.get(word);
    if (known !== undefined) return known;
    if (cache.size >= WORDS) cache.clear();
    const value = compute(word);
    cache.set(word, value);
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
  return (reading) => remembered(cache, reading, () => compute(reading));
}
