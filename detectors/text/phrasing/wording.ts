import { narrowed } from "../../pattern/narrowed.js";
import { sentences } from "../../reading/plain.js";
import type { Span } from "../../reading/spans.js";
import { type Dialect, folded } from "./dialect.js";

/** A text as phrase patterns read it. "I'm so tired, really?" has the line ` , i am+so tired ,+really ? `. */
export interface Wording {
  /** One line for each sentence. */
  text: string;
  sentences: Span[];
  /** Where each sentence's line starts in `text`. */
  starts: number[];
}

const TOKEN = /[\p{L}\p{N}]+(?:'\p{L}+)*|[,;:()…—–\p{Extended_Pictographic}]|\.\.| - /gu;
const WORD = /^[\p{L}\p{N}]/u;
const DRAWN_OUT = /([a-z])\1{2,}/g;
const CLOSING = /[^\p{L}\p{N}]+$/u;
const CLOSING_REACH = 14;
const MOST_PARTICLES = 8;

function endMark(sentence: string): string {
  const marks = CLOSING.exec(sentence.slice(-CLOSING_REACH))?.[0] ?? "";
  return ["?", "!"].find((mark) => marks.includes(mark)) ?? ".";
}

function lineOf(sentence: string, dialect: Dialect): string {
  const tokens = folded(sentence).replace(DRAWN_OUT, "$1").match(TOKEN) ?? [];
  let line = " ,";
  let paused = true;
  let particles = 0;
  for (const [position, token] of tokens.entries()) {
    if (!WORD.test(token)) {
      if (!paused) line += " ,";
      paused = true;
      continue;
    }
    paused = false;
    const word = dialect.spelledOut(token, tokens[position + 1] ?? "");
    particles = dialect.particles.has(word) ? particles + 1 : 0;
    if (particles <= MOST_PARTICLES) line += (particles > 0 ? "+" : " ") + word;
  }
  return `${paused && line.length > 2 ? line.slice(0, -2) : line} ${endMark(sentence)} \n`;
}

export function wordingOf(source: string, dialect: Dialect): Wording {
  const wording: Wording = { text: "", sentences: sentences(source), starts: [] };
  for (const sentence of wording.sentences) {
    wording.starts.push(wording.text.length);
    wording.text += lineOf(sentence.text, dialect);
  }
  wording.text = narrowed(wording.text);
  return wording;
}

/** The number of the sentence whose line holds this position. */
export function sentenceAt({ starts }: Wording, position: number): number {
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((starts[middle] ?? 0) <= position) low = middle;
    else high = middle - 1;
  }
  return low;
}
