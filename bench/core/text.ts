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

export function countWords(text: string): number {
  return text.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}'’-]*/gu)?.length ?? 0;
}
