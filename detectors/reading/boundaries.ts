import { matchesIn, type Range } from "./spans.js";

// Intl.Segmenter is not used: it cuts "z. B." and "am 3. Mai", joins "ok. bis dann." and is quadratic on long text.
// Each alternative starts with a character and looks back afterwards, so that nothing is tested at every letter.
const BOUNDARY =
  /\n+|[.!?…](?<![.!?…]{2})[.!?…]*["'”“’«»)\]*_]*(?=\s|$)|[。！？]+| (?<![ -~] )(?<=\p{Extended_Pictographic}\uFE0F? )(?=\p{Lu})/gu;
const AFTER_ABBREVIATION =
  /(?<=(?:^|[^\p{L}'’])(?:(?!I\.)\p{L}|[Mm]rs?|[Mm]s|[Dd]r|[Pp]rof|St|Lt|Sgt|Capt|vs|bzw|ca|ggf|evtl|inkl|Nr|sog)\.)/uy;
const ORDINAL = /(?:^|[^\p{L}])(?:am|de[rmn]|die|das|zu[mr]|vom|im|beim|\p{L}*(?:tag|woch),?) \d{1,2}\.$/iu;
const NUMBER_BEFORE_MONTH = /^\d\. (?:Jan|Feb|Mär|Apr|Mai|Jun|Jul|Aug|Sep|Okt|Nov|Dez)/;
const CLOCK_BEFORE_SENTENCE = /[ap]\.m\. \p{Lu}/u;
const LOOK_AROUND = 24;

function endsSentence(text: string, boundary: string, end: number): boolean {
  if (boundary !== ".") return true;
  AFTER_ABBREVIATION.lastIndex = end;
  if (AFTER_ABBREVIATION.test(text)) return CLOCK_BEFORE_SENTENCE.test(text.slice(Math.max(0, end - 4), end + 2));
  if (!/\d/.test(text.charAt(end - 2))) return true;
  const before = text.slice(Math.max(0, end - LOOK_AROUND), end);
  return !ORDINAL.test(before) && !NUMBER_BEFORE_MONTH.test(text.slice(end - 2, end + 4));
}

/** Where the sentences of a text lie, trimmed. A line end ends one, and so does each of the `cuts`. */
export function sentenceRanges(text: string, cuts: readonly number[] = []): Range[] {
  const ends = [...cuts, text.length];
  for (const match of matchesIn(text, BOUNDARY)) {
    const end = match.index + match[0].length;
    if (endsSentence(text, match[0], end)) ends.push(end);
  }
  ends.sort((a, b) => a - b);
  const ranges: Range[] = [];
  let from = 0;
  for (const to of ends) {
    const piece = text.slice(from, to).trimStart();
    const start = to - piece.length;
    if (/[\p{L}\p{N}]/u.test(piece)) ranges.push({ start, end: start + piece.trimEnd().length });
    from = to;
  }
  return ranges;
}
