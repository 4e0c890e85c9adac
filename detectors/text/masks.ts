// Masks keep the length of the text, so a position in the masked text is a position in the reply.

const CODE = /```[\s\S]*?(?:```|$)|`[^`\n]{1,200}`/g;
const LINK = /\b(?:https?:\/\/|www\.)[^\s<>"]*[^\s<>".,;:!?)]|(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64})+/g;
const DOUBLE_QUOTED = /["“„][^"“”„\n]{1,300}["“”]|»[^«»\n]{1,300}«|«[^«»\n]{1,300}»/;
// An apostrophe inside a word neither opens nor closes a quotation.
const SINGLE_QUOTED = /(?<![\p{L}\p{N}])['‘‚](?=\S)(?:[^'‘’\n]|(?<=\p{L})['’](?=\p{L})){1,200}['‘’](?![\p{L}\p{N}])/u;

/** Quotations in any of the usual marks, the marks included. Global: use it with `matchesIn` or `replace`. */
export const QUOTED: RegExp = new RegExp(`${DOUBLE_QUOTED.source}|${SINGLE_QUOTED.source}`, "gu");

export function mask(text: string, pattern: RegExp): string {
  // Most texts hold nothing to mask, and a search is several times cheaper than a replacement by function.
  return text.search(pattern) < 0 ? text : text.replace(pattern, (found) => found.replace(/[^\n]/g, " "));
}

export function maskCodeAndLinks(text: string): string {
  // Most replies hold neither, and this is much quicker to rule out.
  return /[`@]|:\/\/|www\./.test(text) ? mask(mask(text, CODE), LINK) : text;
}

export function maskQuotations(text: string): string {
  return mask(text, QUOTED);
}
