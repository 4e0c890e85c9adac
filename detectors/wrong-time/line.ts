import { remembered } from "../../bench/core/collections.js";
import { narrowed } from "../pattern/narrowed.js";
import { cachedByWord } from "../reading/cached.js";
import { sentences } from "../reading/plain.js";
import { matchesIn, type Span } from "../reading/spans.js";
import type { Language } from "./language.js";

interface Token extends Span {
  /** Where it starts in the line. */
  at: number;
}

/**
 * A sentence prepared for patterns: lower-case words with one space around each, which makes word boundaries exact.
 * It starts with "§" and ends with "." or "?". Any break inside is "," and a quotation is "¤".
 * Either speaker's name is "NAME", and the city of the time zone is "HOME".
 */
export interface Sentence extends Span {
  line: string;
  tokens: Token[];
}

/** Placeholders by lower-case word. */
export type Names = ReadonlyMap<string, "NAME" | "HOME">;

export const QUOTATION = "¤";
const TOKEN =
  /(\d{4}-\d\d-\d\d|\d{1,4}(?:[:./]\d{1,4}){1,2}|\d+(?:st\b|nd\b|rd\b|th\b)?|¤)|(\b[ap]\. ?m\b\.?|\p{L}+(?:'\p{L}+)*)|[,;:()[\]…–—|~]|\.\.|(?<=\s)-|\p{Extended_Pictographic}/giu;
const QUESTION = /\?[^\p{L}\p{N}]{0,12}$/u;
const DRAWN_OUT = /(\p{L})\1{2,}/gu;

type Spell = (word: string) => string;
const spellings = new Map<Language, Spell>();

function wordOf(written: string, spell: Spell, names: Names): string {
  const word = written.toLowerCase();
  const placeholder = names.get(word);
  if (placeholder) return placeholder;
  return word[1] === "." ? `${word[0]}m` : spell(word);
}

function sentenceOf(span: Span, spell: Spell, names: Names): Sentence {
  const tokens: Token[] = [];
  let line = " § ";
  let pause = false;
  for (const match of matchesIn(span.text, TOKEN)) {
    const { 0: text, 1: literal, 2: word } = match;
    if (!literal && !word) {
      pause = tokens.length > 0;
      continue;
    }
    if (pause) line += ", ";
    pause = false;
    const start = span.start + match.index;
    tokens.push({ text, start, end: start + text.length, at: line.length });
    line += `${word ? wordOf(word, spell, names) : narrowed(text.toLowerCase())} `;
  }
  const { text, start, end } = span;
  return { text, start, end, tokens, line: `${line}${QUESTION.test(text.slice(-13)) ? "?" : "."} ` };
}

export function sentencesOf(text: string, language: Language, names: Names): Sentence[] {
  const spell = remembered(spellings, language, () =>
    cachedByWord((word) => narrowed(language.spell(word.replace(DRAWN_OUT, "$1")))),
  );
  return sentences(text).map((span) => sentenceOf(span, spell, names));
}

/** How many tokens start before this position of the line. */
function tokensBefore({ tokens }: Sentence, position: number): number {
  let low = 0;
  let high = tokens.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((tokens[middle]?.at ?? position) < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The original wording of a piece of the line. */
export function sourceOf(sentence: Sentence, from: number, to: number): Span {
  const last = tokensBefore(sentence, to) - 1;
  const start = sentence.tokens[Math.min(last, tokensBefore(sentence, from))]?.start ?? sentence.start;
  const end = sentence.tokens[last]?.end ?? sentence.end;
  return { text: sentence.text.slice(start - sentence.start, end - sentence.start), start, end };
}

// Patterns see only this much on either side, which keeps an endless sentence linear.
const REACH = 200;

export function lineBefore({ line }: Sentence, position: number): string {
  return line.slice(Math.max(0, position - REACH), position);
}

export function lineAfter({ line }: Sentence, position: number): string {
  return line.slice(position, position + REACH);
}
