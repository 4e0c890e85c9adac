const WINDOW = 50;

/**
 * The share of different words in a window of 50, averaged as the window moves over the text. Unlike the plain
 * type-token ratio it does not fall as a text gets longer.
 */
export function variety(words: readonly string[]): number {
  const size = Math.min(WINDOW, words.length);
  const lastSeen = new Map<string, number>();
  let distinct = 0;
  for (let position = 0; position < words.length; position++) {
    const word = words[position] as string;
    // It counts in each window that holds it, but not its last occurrence.
    const first = Math.max(position - size, lastSeen.get(word) ?? -1, -1) + 1;
    distinct += Math.max(0, Math.min(position, words.length - size) - first + 1);
    lastSeen.set(word, position);
  }
  return size === 0 ? 0 : distinct / (size * (words.length - size + 1));
}
