import { de } from "./de/index.js";
import { en } from "./en/index.js";
import type { Pack } from "./pack.js";

const PACKS: Readonly<Record<string, Pack>> = { en, de };

/** A language without a pack is read by its marks and its names alone. */
const NEUTRAL: Pack = {
  ...en,
  code: "",
  spelledOut: (word) => word,
  stem: (form) => form,
  grammar: { ...en.grammar, particles: new Set(), conjunctions: new Set() },
};

export function packOf(language: string): Pack {
  return Object.hasOwn(PACKS, language) ? (PACKS[language] as Pack) : NEUTRAL;
}
