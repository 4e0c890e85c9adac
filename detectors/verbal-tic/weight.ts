import { countBy } from "../../bench/core/collections.js";
import { perReading } from "../reading/cached.js";
import type { Reading } from "../reading/reading.js";
import type { Recurring } from "./recurring.js";
import type { Use, Uses } from "./uses.js";
import { languageOf, type Word, wordsOf } from "./words.js";

/** The recent messages of both sides. */
export interface Talk {
  replies: readonly Uses[];
  heard: readonly Reading[];
}

const WEIGHT = { article: 0.5, grammar: 1, prop: 1.5, everyday: 2, content: 3 };
/** For standing where the eye falls: at the start of the reply or of a sentence, or alone between two marks. */
const PLACE = { reply: 1.5, sentence: 0.5, alone: 1.5 };
const SHORT_REPLY = 25;
const CONTRAST = 8;
/** A first word is noticed in a reply of any length. */
const FIRST_WORD = 2;

const stemOf = ({ form, sentence }: Word): string => sentence.pack.stem(form);
const stemsOf = perReading((reading: Reading) => new Set(wordsOf(reading).map(stemOf)));
const countsOf = perReading(({ words }: Uses) => countBy(words.map(({ form }) => form)));
const thingsOf = perReading(
  ({ words }: Uses) => new Set(words.filter(({ role }) => role === "thing").map(({ form }) => form)),
);

const timesHeard = (word: Word, { heard }: Talk): number =>
  heard.filter((reading) => stemsOf(reading).has(stemOf(word))).length;
const isFiller = ({ form, sentence }: Word): boolean => sentence.pack.words.fillers.has(form);
const isEveryday = (word: Word): boolean =>
  isFiller(word) || word.sentence.pack.words.details.has(word.form) || languageOf(word.sentence).everyday.has(word.form);
const saysSomething = ({ role }: Word): boolean => role === "content" || role === "thing";

/** What a word weighs if it has nothing to do with the subject. A narrator's "she said" weighs nothing. */
function plainWeight(word: Word): number {
  const { role, form, sentence } = word;
  const { articles, speechVerbs, possessives, subjects } = sentence.pack.story;
  const narrates = sentence.voice === "narration";
  if (role === "name" || (narrates && (speechVerbs.has(form) || subjects.has(form)))) return 0;
  if (role === "grammar")
    return articles.has(form) || (narrates && possessives.has(form)) ? WEIGHT.article : WEIGHT.grammar;
  if (role === "thing") return narrates ? WEIGHT.prop : WEIGHT.everyday;
  return isEveryday(word) ? WEIGHT.everyday : WEIGHT.content;
}

const sumOf = (words: readonly Word[]): number => words.reduce((sum, word) => sum + plainWeight(word), 0);

/** The user speaks of it too, or it is a thing that the replies also name outside the tic. */
function isSubject(word: Word, tic: Recurring, talk: Talk): boolean {
  if (!saysSomething(word)) return false;
  if (!talk.replies.some((uses) => thingsOf(uses).has(word.form)))
    return !isEveryday(word) && timesHeard(word, talk) >= 2;
  const times = talk.replies.reduce((sum, uses) => sum + (countsOf(uses).get(word.form) ?? 0), 0);
  return times > 1.5 * tic.length || timesHeard(word, talk) >= (isEveryday(word) ? 2 : 1);
}

const mostly = (tic: Recurring, test: (use: Use) => boolean): boolean => tic.filter(test).length >= 0.7 * tic.length;
const opensSentence = ({ words: [first] }: Use): boolean => first?.opens === true && !first.token.pause;

function standsAlone({ words }: Use): boolean {
  const { token, sentence } = words.at(-1) as Word;
  if (!words[0]?.opens || sentence.isTag) return false;
  return sentence.tokens[sentence.tokens.indexOf(token) + 1]?.pause ?? true;
}

function phraseWeight(tic: Recurring, talk: Talk, needed: number): number {
  const [{ words }] = tic;
  if (sumOf(words) + PLACE.reply + PLACE.alone < needed) return 0;
  const alone = mostly(tic, standsAlone);
  const opensReply = mostly(tic, (use) => talk.replies.some((reply) => reply.words[0] === use.words[0]));
  const place = (alone ? PLACE.alone : 0) + (opensReply ? PLACE.reply : mostly(tic, opensSentence) ? PLACE.sentence : 0);
  if (sumOf(words) + place < needed) return 0;
  const subjects = words.filter((word) => isSubject(word, tic, talk));
  const own = words.filter((word) => !subjects.includes(word));
  if (!own.some(saysSomething)) {
    const isAbout = subjects.length > 0 || words.some(({ role }) => role === "name");
    if (alone ? words.length < 3 : isAbout || words.length < 5) return 0;
  }
  // "The old stone bridge" only names something.
  const names = ({ role, form, sentence }: Word): boolean =>
    role === "thing" || role === "name" || languageOf(sentence).definite.has(form);
  return !alone && words.every(names) ? 0 : sumOf(own) + subjects.length * WEIGHT.article + place;
}

function isMarkedOpening(tic: Recurring, talk: Talk): boolean {
  const first = tic[0].words[0] as Word;
  const setOff = mostly(tic, standsAlone);
  if (first.role === "name") return setOff && first.token.tag === "USER" && first.sentence.voice === "speech";
  if (first.sentence.voice === "narration") return setOff && isFiller(first);
  return setOff || isFiller(first) || (first.role !== "grammar" && !isSubject(first, tic, talk));
}

function asideWeight({ words }: Use, talk: Talk): number {
  const telling = words.filter(saysSomething);
  if (words.some(({ role }) => role === "name")) return 0;
  if (telling.length === 0) return sumOf(words) + 3.5;
  return telling.every((word) => timesHeard(word, talk) >= 3) ? 0 : sumOf(words) + 5;
}

function weightOf(tic: Recurring, talk: Talk, needed: number): number {
  const [{ rule, words }] = tic;
  switch (rule) {
    case "first-word":
      return isMarkedOpening(tic, talk) ? needed + FIRST_WORD : 0;
    case "aside":
      return asideWeight(tic[0], talk);
    case "comment-word":
      return words.some((word) => timesHeard(word, talk) >= 3) ? 0 : sumOf(words) + 3;
    case "contrast":
      return CONTRAST;
    case "skeleton":
      if (sumOf(words) + PLACE.sentence < needed) return 0;
      return words.some((word) => word.role === "name" || isSubject(word, tic, talk)) ? 0 : sumOf(words) + PLACE.sentence;
    case "phrase":
      return phraseWeight(tic, talk, needed);
  }
}

/**
 * By how much a tic stands out from what such replies share by chance. Below zero, a reader would not notice it.
 * Longer replies share more, and a bare majority proves less than ten of ten.
 */
export function salience(tic: Recurring, talk: Talk): number {
  const { replies } = talk;
  const length = replies.reduce((sum, { words }) => sum + words.length, 0) / replies.length;
  const needed = 4.4 + 1.1 * Math.log2(Math.max(1, length / SHORT_REPLY)) - 2.5 * (tic.length / replies.length - 0.7);
  return weightOf(tic, talk, needed) - needed;
}
