import { remembered } from "../../bench/core/collections.js";
import { de } from "./de.js";
import { en } from "./en.js";
import type { Lexicon } from "./lexicon.js";

export const LEXICONS: readonly Lexicon[] = [en, de];

export function lexiconOf(code: string): Lexicon | undefined {
  return LEXICONS.find((lexicon) => lexicon.code === code);
}

export function othersThan(home: Lexicon): Lexicon[] {
  return LEXICONS.filter((lexicon) => lexicon !== home);
}

const nativeWords = new Map<Lexicon, ReadonlySet<string>>();

export function isNative(key: string, lexicon: Lexicon): boolean {
  const words = remembered(nativeWords, lexicon, () => {
    const { linkers, grammar, common, telling, gestures } = lexicon;
    return new Set([...grammar, ...linkers, ...common, ...telling, ...gestures]);
  });
  return words.has(key);
}

export function isAtHome(key: string, home: Lexicon): boolean {
  return isNative(key, home) || home.tolerated.has(key);
}
