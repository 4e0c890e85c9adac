import { remembered } from "../../bench/core/collections.js";

const WORDS = 50_000;
/** Detectors take turns on a batch of replies. This holds its messages and their masked forms. */
const TEXTS = 160;

function cached<Value>(compute: (key: string) => Value, size: number): (key: string) => Value {
  const cache = new Map<string, Value>();
  return (key) => {
    const known = cache.get(key);
    if (known !== undefined) return known;
    if (cache.size >= size) cache.clear();
    const value = compute(key);
    cache.set(key, value);
    return value;
  };
}

export function cachedByWord<Value>(compute: (word: string) => Value): (word: string) => Value {
  return cached(compute, WORDS);
}

/** For work on a message that several detectors ask for. */
export function cachedByText<Value>(compute: (text: string) => Value): (text: string) => Value {
  return cached(compute, TEXTS);
}

/** Keeps what a detector derives from a reading, or from one of its sentences, for as long as that lives. */
export function perReading<Key extends object, Value>(compute: (reading: Key) => Value): (reading: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (reading) => remembered(cache, reading, () => compute(reading));
}
