import { remembered } from "../../bench/core/collections.js";
import type { Pack } from "../languages/pack.js";
import { cachedByWord } from "./cached.js";
import type { Token } from "./reading.js";

// Clock times, dates and decimals stay whole.
const TOKEN =
  /[aApP]\. ?[mM]\b\.?|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:(?:['’ʼ´`-]|(?<=\d)[:.,/](?=\d))[\p{L}\p{N}][\p{L}\p{N}\p{M}]*)*/uy;
const PAUSE = /[,;:()[\]…—–|~=\p{Extended_Pictographic}]|\.\.| - |--/u;
const DRAWN_OUT = /(\p{Ll})\1{2,}/gu;
const NUMBER_AND_UNIT = /(?<=\d)(?!(?:st|nd|rd|th)$)(?=\p{L}+$)/u;

interface Spelling extends Pick<Token, "text" | "key" | "forms" | "spelling"> {
  /** How it reads in a sentence without capitals, if that differs. */
  casual: Spelling | undefined;
}

let spellings = 0;

function spellingOf(written: string, pack: Pack): Spelling {
  const key = written.toLowerCase().replace(/[’ʼ´`]/g, "'");
  const word = /^[ap]\./.test(key) ? `${key[0]}m` : key.replace(DRAWN_OUT, "$1");
  const hyphenated = word.split("-");
  // A long chain is a phrase made into a noun, "the you-never-call thing", or a date.
  const parts = hyphenated.length > 2 ? [word] : hyphenated.flatMap((part) => part.split(NUMBER_AND_UNIT));
  const spelled = (casual: boolean): string => parts.map((part) => pack.spelledOut(part, casual)).join(" ");
  const numbered = (forms: string, casual?: Spelling): Spelling => ({
    text: written,
    key,
    forms: forms.split(" "),
    spelling: ++spellings,
    casual,
  });
  const [formal, casual] = [spelled(false), spelled(true)];
  return numbered(formal, casual === formal ? undefined : numbered(casual));
}

const spellers = new Map<Pack, (written: string) => Spelling>();

const SPACE = 0x20;
const isAsciiLetter = (code: number): boolean => (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;

/** Where the token that starts here ends, or 0. Most are plain letters before a space, which need no pattern. */
function tokenEnd(text: string, start: number): number {
  let end = start;
  while (end < text.length && isAsciiLetter(text.charCodeAt(end))) end++;
  if (end === text.length || text.charCodeAt(end) === SPACE) return end > start ? end : 0;
  TOKEN.lastIndex = start;
  return TOKEN.test(text) ? TOKEN.lastIndex : 0;
}

/** The words of one sentence. `offset` is where it starts in the message. */
export function tokensOf(text: string, offset: number, pack: Pack): Token[] {
  const spell = remembered(spellers, pack, () => cachedByWord((written) => spellingOf(written, pack)));
  const tokens: Token[] = [];
  const lowerCase = !/^\P{L}*\p{Lu}/u.test(text);
  let previousEnd = 0;
  for (let start = 0; start < text.length; ) {
    const end = tokenEnd(text, start);
    if (end === 0) {
      start++;
      continue;
    }
    const formal = spell(text.slice(start, end));
    const word = ((lowerCase || tokens.length === 0) && formal.casual) || formal;
    const adjacent = start - previousEnd === 1 && text.charCodeAt(previousEnd) === SPACE;
    tokens.push({
      text: word.text,
      key: word.key,
      start: offset + start,
      end: offset + end,
      forms: word.forms,
      pause: tokens.length > 0 && !adjacent && PAUSE.test(text.slice(previousEnd, start)),
      emphasised: false,
      tag: undefined,
      spelling: word.spelling,
    });
    start = previousEnd = end;
  }
  return tokens;
}
