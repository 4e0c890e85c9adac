import { de } from "./de/index.js";
import { en } from "./en/index.js";
import type { Language } from "./language.js";

export const LANGUAGES: Readonly<Record<string, Language>> = { en, de };

export const languageOf = (code: string): Language | undefined =>
  Object.hasOwn(LANGUAGES, code) ? LANGUAGES[code] : undefined;
