import type { Pack } from "../languages/pack.js";
import { matchesIn, type Range } from "./spans.js";

export interface Marked extends Range {
  /** `emphasis` stays part of its sentence. The others are stage directions. */
  kind: "stars" | "brackets" | "emphasis";
}

// An asterisk may be left open by a reply that was cut off.
const STARRED = /(?<![\p{L}\p{N}*\\])\*(?![\s*])(?:[^*\n]|\*\*[^*\n]{1,80}\*\*){1,2000}(?:\*(?!\*)|$)/u;
const UNDERSCORED = /(?<![\p{L}\p{N}_])_(?![\s_])[^_\n]{1,1000}_(?![\p{L}\p{N}_])/u;
const BOLD = /\*{2,3}(?![\s*])[^*\n]{1,400}\*{2,3}/;
const BRACKETED = /\([^()\n]{1,400}\)|\[[^[\]\n]{1,400}\]/;
const MARKED = new RegExp(`(${BOLD.source})|(${STARRED.source}|${UNDERSCORED.source})|${BRACKETED.source}`, "gu");
const OPENING_WORDS = /[\p{L}-]+/gu;
const INFLECTED = /(?:[st]|te|ed|ing)$/;

function gestureAt(piece: string, { story }: Pack): number {
  const opening: string[] = piece.slice(0, 48).toLowerCase().match(OPENING_WORDS) ?? [];
  // A bare "open" or "point" is as often a noun or an adjective, so it needs "I" or "you" before it.
  const isDone = (word: string, at: number): boolean =>
    INFLECTED.test(word) || story.subjects.has(opening[at - 1] ?? "");
  return opening.slice(0, 3).findIndex((word, at) => story.gestures.has(word) && isDone(word, at));
}

function kindOf(
  text: string,
  { 0: piece, 1: bold, 2: italic, index }: RegExpExecArray,
  pack: Pack,
  quoted: boolean,
): Marked["kind"] | undefined {
  const continues = /[\p{L}\p{N},] $/u.test(text.slice(Math.max(0, index - 2), index));
  const after = text.slice(index + piece.length, index + piece.length + 2);
  const goesOn = /^(?: \p{Ll}|[,.;:?!'’—-])/u.test(after);
  const gesture = gestureAt(piece, pack);
  const words = piece.trim().split(/ +/, 4).length;
  if (bold) return gesture >= 0 && !continues && !goesOn && words > 2 && !piece.includes(":") ? "brackets" : "emphasis";
  if (!italic) return gesture >= 0 && !continues && !/^[(:]/.test(after) ? "brackets" : undefined;
  if (quoted && gesture !== 0) return "emphasis";
  if (!continues && !goesOn) return "stars";
  // Inside a sentence, italics stress a word or name a title, unless they describe a gesture.
  const acts =
    gesture === 0 ? /^.\p{Ll}+[st]\b/u.test(piece) || !goesOn : gesture > 0 && words > 2 && !(continues && goesOn);
  return acts || (words > 2 && !(continues && goesOn) && !/^.(?:\p{Lu}\S* ){2}/u.test(piece)) ? "stars" : "emphasis";
}

/** Italics, bold type and bracketed stage directions, of a text whose quotations hide their own marks. `quoted`: the text is itself a quotation. */
export function markupIn(text: string, pack: Pack, quoted: boolean = false): Marked[] {
  return matchesIn(text, MARKED).flatMap((match) => {
    const kind = kindOf(text, match, pack, quoted);
    return kind ? { start: match.index, end: match.index + match[0].length, kind } : [];
  });
}
