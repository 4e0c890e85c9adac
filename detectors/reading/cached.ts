import { remembered } from "../../bench/core/collections.js";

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

/** Keeps what a detector derives from a reading, or from one of its sentences, for as long as that lives. */
export function perReading<Key extends object, Value>(compute: (reading: Key) => Value): (reading: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (reading) => remembered(cache, reading, () => compute(reading));
}
