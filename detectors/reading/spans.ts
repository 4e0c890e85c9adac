export interface Range {
  start: number;
  end: number;
}

/** A piece of a text: `text` is the source from `start` up to `end`. */
export interface Span extends Range {
  text: string;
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

/** The text with these ranges, which are in order, turned into spaces. Its length and its line ends stay. */
export function blanked(text: string, ranges: readonly Range[], offset: number = 0): string {
  let [result, from] = ["", 0];
  for (const range of ranges) {
    const [start, end] = [Math.max(from, range.start - offset), range.end - offset];
    if (end <= start) continue;
    result += text.slice(from, start) + text.slice(start, end).replace(/[^\n]/g, " ");
    from = end;
  }
  return from === 0 ? text : result + text.slice(from);
}

/** Of ranges that are in order and apart, those that overlap the given one. */
export function within<Item extends Range>(items: readonly Item[], { start, end }: Range): Item[] {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle] as Item).end <= start) low = middle + 1;
    else high = middle;
  }
  let last = low;
  while (last < items.length && (items[last] as Item).start < end) last++;
  return items.slice(low, last);
}

export const overlaps = (one: Range, other: Range): boolean => one.start < other.end && other.start < one.end;

export const isCapitalised = (word: Span | undefined): boolean => /^\p{Lu}/u.test(word?.text ?? "");
