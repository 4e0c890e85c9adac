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

export function isNative(key: string, { linkers, grammar, common, telling, gestures }: Lexicon): boolean {
  return grammar.has(key) || linkers.has(key) || common.has(key) || telling.has(key) || gestures.has(key);
}

export function isAtHome(key: string, home: Lexicon): boolean {
  return isNative(key, home) || home.tolerated.has(key);
}
