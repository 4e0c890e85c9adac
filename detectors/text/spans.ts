/** A piece of a text: `text` is the source from `start` up to `end`. */
export interface Span {
  text: string;
  start: number;
  end: number;
}

export interface Word extends Span {
  /** Lower case, with a straight apostrophe. */
  key: string;
}

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['’-][\p{L}\p{N}][\p{L}\p{N}\p{M}]*)*/gu;

/** Of a global pattern. `matchAll` copies the pattern on every call, which costs more than matching a short text. */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    matches.push(match);
    if (match[0] === "") pattern.lastIndex += (text.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1;
  }
  return matches;
}

export function spansIn(text: string, pattern: RegExp): Span[] {
  return matchesIn(text, pattern).map(({ 0: found, index }) => ({
    text: found,
    start: index,
    end: index + found.length,
  }));
}

/** Contractions and hyphenated words stay whole. `offset` is where `text` starts in its source. */
export function words(text: string, offset: number = 0): Word[] {
  const curly = text.includes("’");
  return matchesIn(text, WORD).map(({ 0: word, index }) => ({
    text: word,
    key: curly ? word.toLowerCase().replaceAll("’", "'") : word.toLowerCase(),
    start: offset + index,
    end: offset + index + word.length,
  }));
}
