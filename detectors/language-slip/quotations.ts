import { mask, QUOTED } from "../text/masks.js";

const ASIDE = /\*[^*\n]{1,400}\*|\([^()\n]{1,400}\)|\[[^[\]\n]{1,400}\]/g;
const BLOCK_QUOTE = /^ {0,3}>.*/gm;

/** One style of marks at the same positions, so that typography cannot move a finding. */
export function straightened(text: string): string {
  return text.replace(/[“”„‟«»「」『』]/g, '"').replace(/[‘’‚‛‹›ʼ]|(?<=\p{L})[´`](?=\p{L})/gu, "'");
}

export function maskCitations(text: string): string {
  return mask(mask(text, QUOTED), BLOCK_QUOTE);
}

/** Masks what the character cites. Where only stage directions stand outside the marks, they hold its own speech. */
export function ownWords(text: string): string {
  const outside = mask(text, QUOTED);
  if (outside === text || /\p{L}/u.test(mask(outside, ASIDE))) return mask(outside, BLOCK_QUOTE);
  const asidesOnly = mask(text, ASIDE);
  return text.replace(QUOTED, (quoted: string, start: number) =>
    asidesOnly[start] === " " ? " ".repeat(quoted.length) : ` ${mask(quoted.slice(1, -1), QUOTED)} `,
  );
}
