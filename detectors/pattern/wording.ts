import { folded } from "../languages/lists.js";
import { cachedByWord } from "../reading/cached.js";
import type { Phrase, Token } from "../reading/reading.js";

/** Tokens as patterns read them. "I'm so tired, really?" has the line ` , i am+so tired ,+really ? `. */
export interface Wording {
  line: string;
  /** Where each token starts in the line. */
  starts: number[];
}

// Bounds what a pattern must read past.
const MOST_PARTICLES = 8;
const inLine = cachedByWord(folded);

export function wordingOf({ tokens, mark, pack: { grammar } }: Phrase): Wording {
  const wording: Wording = { line: " ,", starts: [] };
  let particles = 0;
  let previous: Token | undefined;
  for (const token of tokens) {
    // The further words of a name hang on its first, so that one sign stands for the whole name.
    const inName = token.tag !== undefined && token.tag === previous?.tag && !token.pause;
    if (token.pause && previous) wording.line += " ,";
    wording.starts.push(wording.line.length + 1);
    let first = true;
    for (const form of token.forms) {
      const word = inLine(form);
      const hangs = token.tag ? first && inName : grammar.particles.has(word);
      particles = hangs ? particles + 1 : 0;
      if (particles <= MOST_PARTICLES) wording.line += (hangs ? "+" : " ") + word;
      if (first && token.tag && !inName) wording.line += `+${token.tag}`;
      first = false;
    }
    previous = token;
  }
  wording.line += ` ${mark} `;
  return wording;
}
