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

/** Contractions and hyphenated words stay whole. `offset` is where `text` starts in its source. */
export function words(text: string, offset: number = 0): Word[] {
  return Array.from(text.matchAll(WORD), (match) => ({
    text: match[0],
    key: match[0].toLowerCase().replaceAll("’", "'"),
    start: offset + match.index,
    end: offset + match.index + match[0].length,
  }));
}
