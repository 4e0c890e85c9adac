import type { Lexicon } from "./lexicon.js";
import { rangeOf, type Token } from "./tokens.js";

const LONGEST_TITLE = 8;
const LOOK_AROUND = 60;

export function textBefore(text: string, start: number): string {
  return text.slice(Math.max(0, start - LOOK_AROUND), start);
}

export function textAfter(text: string, end: number): string {
  return text.slice(end, end + LOOK_AROUND);
}

/** "Die unendliche Geschichte": an article, at most one more word in lower case, and a noun at the end. */
function isNounPhrase(run: readonly Token[], foreign: Lexicon): boolean {
  const [first, ...rest] = run;
  const lower = rest.filter((token) => !token.capitalised && !foreign.linkers.has(token.key));
  return (
    first !== undefined &&
    foreign.linkers.has(first.key) &&
    /^\p{Lu}/u.test(first.text) &&
    rest.at(-1)?.capitalised === true &&
    lower.length <= 1 &&
    lower.every(({ key }) => !foreign.grammar.has(key) && /e[mnrs]?$/.test(key))
  );
}

/** Whether foreign words without quotation marks are the title of a work or a name. */
export function isTitle(run: readonly Token[], text: string, home: Lexicon, foreign?: Lexicon): boolean {
  const [first] = run;
  if (!first || run.length > LONGEST_TITLE) return false;
  const { start, end } = rangeOf(run);
  const before = textBefore(text, start);
  if (home.cues.titleBefore.test(before)) return true;
  // A capital in mid-sentence opens a title, unless it is the noun of a German phrase: "the Urlaub war schön".
  if (first.capitalised && !first.afterBreak && !foreign?.telling.has(first.key)) return true;
  const after = textAfter(text, end);
  const framed = /^\p{Lu}/u.test(first.text) || /^ \p{L}+ \p{Lu}|^ ge/u.test(after);
  if (framed && home.cues.titleAfter.test(after)) return true;
  return foreign?.capitalisesNouns === true && isNounPhrase(run, foreign);
}
