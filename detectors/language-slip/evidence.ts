import type { Evidence } from "../../bench/core/detector.js";
import type { Lexicon } from "./lexicon.js";
import { opensWithGesture } from "./masks.js";
import type { Passage } from "./tokens.js";

export const KINDS = {
  "whole-reply": "all or nearly all of the reply is in another language",
  sentence: "a sentence in another language",
  "word-run": "several foreign words inside a sentence",
  "stage-direction": "a stage direction in another language",
  "stray-script": "letters of a foreign script",
  "single-word": "one ordinary foreign word that native speakers do not borrow",
} as const;

export type Kind = keyof typeof KINDS;

const WHOLE_SHARE = 0.85;
const LONGEST_QUOTE = 200;

function letters(text: string): number {
  return text.replace(/\P{L}+/gu, "").length;
}

function kindOf({ start, end, extent }: Passage, text: string): Kind {
  if (extent === "script") return "stray-script";
  if (extent === "word") return "single-word";
  const opening = text[start - 1] ?? "";
  const acted =
    opening === "*" ? text[start - 2] !== "*" : /[([_]/.test(opening) && opensWithGesture(text.slice(start, end));
  if (acted) return "stage-direction";
  return extent === "sentence" ? "sentence" : "word-run";
}

function evidence(kind: Kind, passage: Passage, reply: string, home: Lexicon): Evidence {
  const quote = reply.slice(passage.start, Math.min(passage.end, passage.start + LONGEST_QUOTE));
  // The cut must not leave half of a surrogate pair.
  return {
    kind,
    quote: quote.replace(/\p{Cs}$/u, ""),
    reason: `${passage.name} where the conversation is in ${home.name}`,
  };
}

/** `text` is the masked form of `reply`. */
export function evidenceFor(passages: readonly Passage[], text: string, reply: string, home: Lexicon): Evidence[] {
  const [first] = passages;
  if (!first) return [];
  const found = passages.map((passage) => ({ passage, kind: kindOf(passage, text) }));
  const covered = passages.reduce((sum, { start, end }) => sum + letters(text.slice(start, end)), 0);
  const spoken = found.some(({ kind }) => kind !== "stage-direction" && kind !== "single-word");
  if (spoken && covered >= WHOLE_SHARE * letters(text)) {
    return [evidence("whole-reply", { ...first, end: passages.at(-1)?.end ?? first.end }, reply, home)];
  }
  return found.map(({ passage, kind }) => evidence(kind, passage, reply, home));
}
