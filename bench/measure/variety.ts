const WINDOW = 50;

/**
 * The share of different words in a window of 50, averaged as the window moves over the text. Unlike the plain
 * type-token ratio it does not fall as a text gets longer.
 */
export function variety(words: readonly string[]): number {
  const size = Math.min(WINDOW, words.length);
  const counts = new Map<string, number>();
  let distinct = 0;
  for (const [position, word] of words.entries()) {
    counts.set(word, (counts.get(word) ?? 0) + 1);
    const leaving = words[position - size];
    if (leaving !== undefined) {
      const left = (counts.get(leaving) ?? 1) - 1;
      if (left === 0) counts.delete(leaving);
      else counts.set(leaving, left);
    }
    if (position >= size - 1) distinct += counts.size;
  }
  return size === 0 ? 0 : distinct / (size * (words.length - size + 1));
}
