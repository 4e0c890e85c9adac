import { de } from "./de.js";
import { en } from "./en.js";
import type { Language } from "./language.js";

export const LANGUAGES: ReadonlyMap<string, Language> = new Map(Object.entries({ en, de }));
