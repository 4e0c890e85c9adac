import { BenchError } from "../../core/errors.js";
import { de } from "./de.js";
import { en } from "./en.js";
import type { Wording } from "./wording.js";

const WORDINGS: ReadonlyMap<string, Wording> = new Map(Object.entries({ en, de }));
export const SPOKEN_LANGUAGES: readonly string[] = [...WORDINGS.keys()];

export function wordingOf(language: string): Wording {
  const wording = WORDINGS.get(language);
  if (!wording) throw new BenchError(`cannot simulate in "${language}"`, `Use ${SPOKEN_LANGUAGES.join(" or ")}.`);
  return wording;
}
