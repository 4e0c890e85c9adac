export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** One Unicode form and one line end, so that the way a file was saved cannot move a finding. */
export function normalised(text: string): string {
  return text.normalize("NFC").replace(/\r\n?/g, "\n");
}

/** Typographic quotation marks and apostrophes as their straight twins, at the same length. */
export function straightened(text: string): string {
  return text.replace(/[“”„]/g, '"').replace(/[‘’‚]/g, "'");
}

export function plural(count: number, noun: string, nouns: string = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}'’-]*/gu;

export function lowerWords(text: string): string[] {
  return text.toLowerCase().replaceAll("’", "'").match(WORD) ?? [];
}

/** Such as "chat" or "Bearer", as against a token. */
export const isPlainWord = (text: string): boolean => /^\p{L}\p{Ll}{0,12}$/u.test(text);

export function countWords(text: string): number {
  return text.match(WORD)?.length ?? 0;
}

export function percent(share: number, digits: number = 1): string {
  return `${(100 * share).toFixed(digits)}%`;
}

/** Neighbouring words, or the only word. */
export function wordPairs(text: string): string[] {
  const words = lowerWords(text);
  return words.length < 2 ? words : words.slice(1).map((word, index) => `${words[index]} ${word}`);
}

/** Quoted where a shell would not take it as it is. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The first few items, and how many more there are. */
export function abridged(items: readonly string[], shown: number = 4): string {
  const more = items.length - shown;
  return items.slice(0, shown).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
