import { countBy } from "../../bench/core/collections.js";
import { perReading } from "../reading/cached.js";
import type { Reading } from "../reading/reading.js";
import { isUsers, mostly, opensSentence, standsAlone } from "./places.js";
import type { Recurring } from "./recurring.js";
import type { Use, Uses } from "./uses.js";
import { isEveryday, isSpoken, languageOf, saysSomething, type Word, wordsOf } from "./words.js";

/** The recent messages of both sides. */
export interface Talk {
  replies: readonly Uses[];
  heard: readonly Reading[];
  /** Of a reply, in words, on average. */
  length: number;
}

const SHORTEST_PART = 4;

const stemOf = ({ stem }: Word): string => stem;
const stemsOf = perReading((reading: Reading) => new Set(wordsOf(reading).map(stemOf)));
const countsOf = perReading(({ words }: Uses) => countBy(words.map(({ form }) => form)));
const smallOf = perReading(
  (words: readonly Word[]) => new Set(words.filter(({ token }) => token.text === token.key).map(({ form }) => form)),
);
const thingsOf = perReading(
  ({ words }: Uses) => new Set(words.filter(({ role }) => role === "thing").map(({ form }) => form)),
);

/** A German compound names its parts too. */
function isHeardIn(reading: Reading, word: Word): boolean {
  const [stem, stems] = [stemOf(word), stemsOf(reading)];
  if (stems.has(stem)) return true;
  if (!languageOf(reading).capitalisesNouns || word.token.text === word.token.key) return false;
  const holds = (long: string, part: string): boolean => part.length >= SHORTEST_PART && long.includes(part);
  return wordsOf(reading).some(
    (other) => saysSomething(other) && (holds(stemOf(other), stem) || holds(stem, stemOf(other))),
  );
}

export const timesHeard = (word: Word, { heard }: Talk): number =>
  heard.filter((reading) => isHeardIn(reading, word)).length;
export const isThing = ({ form }: Word, { replies }: Talk): boolean => replies.some((uses) => thingsOf(uses).has(form));
/** Nobody writes it without a capital. */
export const isNoun = ({ form }: Word, { replies, heard }: Talk): boolean =>
  !replies.some(({ words }) => smallOf(words).has(form)) && !heard.some((one) => smallOf(wordsOf(one)).has(form));

/** The user speaks of it too, or it is a thing that the replies also name outside the tic. */
export function isSubject(word: Word, tic: Recurring, talk: Talk): boolean {
  if (!saysSomething(word)) return false;
  if (isEveryday(word)) return word.role === "thing" && timesHeard(word, talk) >= 3;
  if (!isThing(word, talk)) return timesHeard(word, talk) >= (isNoun(word, talk) ? 1 : 2);
  const times = talk.replies.reduce((sum, uses) => sum + (countsOf(uses).get(word.form) ?? 0), 0);
  const inTic = tic[0].words.filter(({ form }) => form === word.form).length;
  return times > (inTic + 0.5) * tic.length || timesHeard(word, talk) >= 1;
}

/** The user need have named it only once if it is two words of one message, or the noun of "with Anna". */
export function subjectsIn(tic: Recurring, talk: Talk): Word[] {
  const [{ words }] = tic;
  const telling = words.filter((word) => saysSomething(word) && !isEveryday(word));
  if (telling.length === 1 && telling[0] === words.at(-1) && mostly(tic, isUsers)) return telling;
  // "Public transport" is the subject once the user has spoken of transport.
  const isTerm = words.length === 2 && telling.length === 2 && !mostly(tic, opensSentence) && !mostly(tic, standsAlone);
  if (isTerm && timesHeard(telling[1] as Word, talk) > 0) return telling;
  const enough = telling[0] === words.at(-1) && !opensSentence(tic[0]) ? 1 : 2;
  const takenUp = talk.heard
    .map((reading) => telling.filter((word) => isHeardIn(reading, word)))
    .flatMap((shared) => (shared.length >= enough ? shared : []));
  return words.filter((word) => takenUp.includes(word) || isSubject(word, tic, talk));
}

/** It mostly stands right before one and the same word that the user has used, as "public" before "transport". */
export function beginsTerm(tic: Recurring, talk: Talk): boolean {
  const after = ({ words: [word] }: Use): Word | undefined => {
    const all = (word && talk.replies.find((reply) => reply.words.includes(word))?.words) ?? [];
    return all[all.indexOf(word as Word) + 1];
  };
  const next = after(tic[0]);
  if (!next || next.opens || !saysSomething(next) || timesHeard(next, talk) === 0) return false;
  return mostly(tic, (use) => after(use)?.stem === next.stem);
}

/** Well over the bare majority that a plain tic needs. */
export const isFrequent = (tic: Recurring, { replies }: Talk): boolean => tic.length >= 0.7 * replies.length;

/** "The clock on the mantel ticked" and "left hand stayed" tell of a thing, and of nobody's manner. */
export function isScenery(tic: Recurring, talk: Talk): boolean {
  return mostly(tic, ({ words }) => {
    const [first, last] = [words[0], words.at(-1)] as [Word, Word];
    const { possessives, subjects } = first.sentence.pack.story;
    if (isSpoken(first)) return false;
    const all = talk.replies.find((reply) => reply.words.includes(first))?.words ?? [];
    const lead = all.filter(({ sentence, token }) => sentence === first.sentence && token.start <= last.token.start);
    const start = lead.findIndex(saysSomething);
    const doer = lead.slice(start, start + (first.voice === "narration" ? 2 : 1)).filter(saysSomething);
    const hasPerson = lead.some(({ form, token }) => possessives.has(form) || subjects.has(form) || token.tag);
    return !hasPerson && doer.some((word) => isThing(word, talk));
  });
}

/** It has a capital, and the replies or the user also speak of it as of a person. */
export function isSomeone({ form, token }: Word, talk: Talk): boolean {
  const namesIt = (word: Word): boolean =>
    word.form === form &&
    (word.role === "name" || (word.voice === "narration" && word.sentence.tokens.length > 1)) &&
    word.token.text !== form;
  const texts = [...talk.replies.map(({ words }) => words), ...talk.heard.map(wordsOf)];
  return token.text !== token.key && texts.some((words) => words.some(namesIt));
}
