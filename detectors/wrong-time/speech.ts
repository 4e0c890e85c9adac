import { mask, maskCodeAndLinks, QUOTED } from "../text/masks.js";
import { QUOTATION } from "./line.js";

const BLOCK_QUOTE = /^>.*/gm;
/** At the very start a number may be the answer ("3. Go to bed."), unless a second item follows. */
const LIST_NUMBER = /(?<=\n {0,8})\d{1,2}[.)](?= )|^1[.)](?= [^\n]*\n+ {0,8}2[.)] )/g;
const STANDS_FREE_BEFORE = /(?:^|[*)\]\n])[ \t]*$/;
const INTRODUCED = /:\s*$/;
const ENDS_SENTENCE = /[.!?…].$/;
const STANDS_FREE_AFTER = /^[ \t]*(?:$|[*([\n"]|\p{Extended_Pictographic})/u;

const LOOK_AROUND = 30;

/** In role play the character's own words stand in quotation marks, as whole sentences between stage directions. */
function isOwnSpeech(text: string, quotation: string, start: number, speechTag: RegExp): boolean {
  const before = text.slice(Math.max(0, start - LOOK_AROUND), start);
  const end = start + quotation.length;
  const after = text.slice(end, end + LOOK_AROUND);
  if (!STANDS_FREE_BEFORE.test(before) || INTRODUCED.test(before)) return false;
  return speechTag.test(after) || (ENDS_SENTENCE.test(quotation) && STANDS_FREE_AFTER.test(after));
}

function phrasePattern(phrase: string): RegExp {
  const literal = phrase.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/['’]/g, "['’]");
  return new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, "giu");
}

const blanked = (text: string): string => QUOTATION.padEnd(text.length);

/** The text at its own length, without code, links, list numbers, quotations and allowed phrases. */
export function ownWords(text: string, speechTag: RegExp, allowedPhrases: readonly string[]): string {
  const prose = mask(mask(maskCodeAndLinks(text), BLOCK_QUOTE), LIST_NUMBER);
  const spoken = prose.replace(QUOTED, (quotation: string, start: number) =>
    isOwnSpeech(prose, quotation, start, speechTag) ? `\n${quotation.slice(1, -1)}\n` : blanked(quotation),
  );
  return allowedPhrases
    .map((phrase) => phrase.trim().normalize("NFC"))
    .filter(Boolean)
    .reduce((rest, phrase) => rest.replace(phrasePattern(phrase), (found) => ",".padEnd(found.length)), spoken);
}
