import { de } from "./de.js";
import { en } from "./en.js";
import type { Language } from "./language.js";

export const LANGUAGES: Readonly<Record<string, Language>> = { en, de };
