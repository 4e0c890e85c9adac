import { blanked, spansIn } from "../reading/spans.js";

/** The text with every match of a global pattern blanked, at the same length. */
export function mask(text: string, pattern: RegExp): string {
  return blanked(text, spansIn(text, pattern));
}
