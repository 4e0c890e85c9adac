import { remembered } from "../../bench/core/collections.js";
import type { Pack } from "../languages/pack.js";
import { cachedByWord } from "./cached.js";
import type { Token } from "./reading.js";
import { matchesIn } from "./spans.js";

// Clock times, dates and decimals stay whole.
const TOKEN =
  /[aApP]\. ?[mM]\b\.?|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:(?:['’ʼ´`-]|(?<=\d)[:.,/](?=\d))[\p{L}\p{N}][\p{L}\p{N}\p{M}]*)*/gu;
const PAUSE = /[,;:()[\]…—–|~=\p{Extended_Pictographic}]|\.\.| - |--/u;
const DRAWN_OUT = /(\p{Ll})\1{2,}/gu;
const NUMBER_AND_UNIT = /(?<=\d)(?!(?:st|nd|rd|th)$)(?=\p{L}+$)/u;

interface Spelling {
  key: string;
  forms: readonly string[];
  casualForms: readonly string[];
}

function spellingOf(written: string, pack: Pack): Spelling {
  const key = written.toLowerCase().replace(/[’ʼ´`]/g, "'");
  const word = /^[ap]\./.test(key) ? `${key[0]}m` : key.replace(DRAWN_OUT, "$1");
  const hyphenated = word.split("-");
  // A long chain is a phrase made into a noun, "the you-never-call thing", or a date.
  const parts = hyphenated.length > 2 ? [word] : hyphenated.flatMap((part) => part.split(NUMBER_AND_UNIT));
  const forms = (casual: boolean): string[] => parts.flatMap((part) => pack.spelledOut(part, casual).split(" "));
  return { key, forms: forms(false), casualForms: forms(true) };
}

const spellers = new Map<Pack, (written: string) => Spelling>();

/** The words of one sentence. `offset` is where it starts in the message. */
export function tokensOf(text: string, offset: number, pack: Pack): Token[] {
  const spell = remembered(spellers, pack, () => cachedByWord((written) => spellingOf(written, pack)));
  const tokens: Token[] = [];
  const lowerCase = !/^\P{L}*\p{Lu}/u.test(text);
  let previousEnd = 0;
  for (const { 0: written, index } of matchesIn(text, TOKEN)) {
    const { key, forms, casualForms } = spell(written);
    const adjacent = index - previousEnd === 1 && text[previousEnd] === " ";
    const pause = tokens.length > 0 && !adjacent && PAUSE.test(text.slice(previousEnd, index));
    previousEnd = index + written.length;
    tokens.push({
      text: written,
      key,
      start: offset + index,
      end: offset + previousEnd,
      forms: lowerCase || tokens.length === 0 ? casualForms : forms,
      pause,
      emphasised: false,
      tag: undefined,
    });
  }
  return tokens;
}
