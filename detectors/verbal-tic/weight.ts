import { endsSentence, mostly, opensSentence, precedesSubject, standsAlone } from "./places.js";
import type { Recurring, Search } from "./recurring.js";
import {
  beginsTerm,
  isFrequent,
  isNoun,
  isScenery,
  isSomeone,
  isSubject,
  isThing,
  subjectsIn,
  type Talk,
  timesHeard,
} from "./subject.js";
import type { Use } from "./uses.js";
import { isEveryday, isFiller, isGesture, isGlue, isSpoken, languageOf, saysSomething, type Word } from "./words.js";

const WEIGHT = { article: 0.5, grammar: 1, prop: 1.5, everyday: 2, thing: 2.5, content: 3 };
/** For standing where the eye falls: first in the reply, at a sentence's edge, between marks, or as a sentence. */
const PLACE = { reply: 1.5, edge: 0.5, alone: 1.5, whole: 3 };
/** What the form adds to its words. */
const FORM = {
  aside: 6,
  bareAside: 3.5,
  address: 3,
  tagQuestion: 2,
  comment: 3,
  word: 1.5,
  contrast: 8,
  figure: 4.5,
  skeleton: 2,
  looseSkeleton: 3.5,
  formula: 1,
  spokenWord: 0.5,
  gesture: 1,
};
/** A first word is noticed in a reply of any length, so it has this much to spare. */
const FIRST_WORD = 2;
type Step = readonly [words: number, weight: number];

/** What seven of ten replies must weigh, by their length in words. Between two lengths it rises with the logarithm. */
const NEEDED: readonly Step[] = [
  [15, 2.8],
  [50, 4.1],
  [100, 5.8],
  [200, 7.7],
  [1600, 11.6],
];
/** What each reply more or less changes that by, and what it adds when they are five or fewer. */
const COUNT = { tenth: 0.25, few: 5, fewAdd: 0.5 };
/** In words. A story told in longer replies keeps coming back to its scene. */
const ROOMY = 80;

/** What a word weighs if it has nothing to do with the subject. A narrator's "she said" weighs nothing. */
function plainWeight(word: Word): number {
  const { role, form, sentence } = word;
  const { articles, speechVerbs, possessives, subjects } = sentence.pack.story;
  const narrates = word.voice === "narration";
  if (role === "name" || (narrates && ((speechVerbs.has(form) && isEveryday(word)) || subjects.has(form)))) return 0;
  if (role === "grammar")
    return articles.has(form) || (narrates && possessives.has(form)) ? WEIGHT.article : WEIGHT.grammar;
  if (role === "thing" && narrates) return WEIGHT.prop;
  return isEveryday(word) ? WEIGHT.everyday : WEIGHT[role];
}

const sumOf = (words: readonly Word[]): number => words.reduce((sum, word) => sum + plainWeight(word), 0);

function placeOf(tic: Recurring, talk: Talk): number {
  const opensReply = mostly(tic, (use) => talk.replies.some((reply) => reply.words[0] === use.words[0]));
  const atEdge = mostly(tic, opensSentence) || (mostly(tic, endsSentence) && isSpoken(tic[0].words[0] as Word));
  const start = opensReply ? PLACE.reply : atEdge ? PLACE.edge : 0;
  if (!mostly(tic, standsAlone)) return start;
  const isWhole = (use: Use): boolean => opensSentence(use) && endsSentence(use);
  return mostly(tic, isWhole) ? PLACE.whole : start + PLACE.alone;
}

/** "The old stone bridge" only names something, and so does a narrator's "under the bridge". */
function onlyNames(words: readonly Word[], talk: Talk): boolean {
  if (words.every(({ token }) => token.text !== token.key)) return true;
  const names = (word: Word): boolean =>
    word.role === "thing" || word.role === "name" || (word.voice === "narration" && isThing(word, talk));
  const isTitle = ({ token }: Word, at: number): boolean => token.text !== token.key && words[at + 1]?.role === "name";
  const others = words.filter((word, at) => !names(word) && !isTitle(word, at));
  const pointers = others.filter(({ form, sentence }) => languageOf(sentence).definite.has(form));
  const fits = (word: Word): boolean =>
    isSpoken(word)
      ? pointers.includes(word) && !languageOf(word.sentence).fused.has(word.form)
      : word.role === "grammar";
  return pointers.length <= 1 && others.every(fits);
}

/** A long run of spoken words is more than their sum, and a gesture more than its verb. */
function runOf(words: readonly Word[]): number {
  if (words.some(isSpoken)) return FORM.spokenWord * Math.max(0, words.length - 3);
  return words.some(isGesture) ? FORM.gesture : 0;
}

/** Function words that are a formula at a sentence's edge: "what if" and "or something", but not "what do you". */
function isFormula(tic: Recurring): boolean {
  const [{ words }] = tic;
  const marks = (word: Word): boolean => word.role === "grammar" && !isGlue(word);
  if (mostly(tic, opensSentence)) return words.slice(0, 2).every(marks);
  const ends = mostly(tic, endsSentence) && words.every((word) => isSpoken(word) && word.role === "grammar");
  return ends && words.slice(words.length > 2 ? 0 : 1).some(marks);
}

/** "A little" and "I think" are the stuff of any talk, and "she turns to", "a lantern" or "left hand" of any story. */
function isCommonplace(words: readonly Word[], talk: Talk): boolean {
  const [first, last] = [words[0], words.at(-1)] as [Word, Word];
  if (first.voice !== "narration")
    return words.length === 2 && first.role === "grammar" && words.some(isGlue) && words.some(isEveryday);
  if (words.length > 3) return false;
  if (words.every((word) => !saysSomething(word) || isEveryday(word))) return true;
  const isNamed = first.sentence.pack.story.articles.has(first.form) || isThing(last, talk);
  return words.length === 2 && isNamed && !words.some(isGesture);
}

function phraseWeight(tic: Recurring, talk: Talk, needed: number): number {
  const [{ words }] = tic;
  const first = words[0] as Word;
  const run = runOf(words);
  const frames = isFormula(tic);
  const form = run + placeOf(tic, talk) + (frames ? FORM.formula : 0);
  if (sumOf(words) + form < needed) return 0;
  const alone = mostly(tic, standsAlone);
  const subjects = subjectsIn(tic, talk);
  const own = words.filter((word) => !subjects.includes(word));
  if (!own.some(saysSomething)) {
    const isAbout = subjects.length > 0 || words.some(({ role }) => role === "name");
    const shortest = alone ? 3 : first.sentence.mark !== "?" && mostly(tic, opensSentence) ? 4 : 5;
    // "More or less" is a phrase, and "it is in the" none.
    const isSet = frames || (words.length > 2 && words.filter((word) => !isGlue(word)).length > 1);
    if ((words.length < shortest && !isSet) || (isAbout && !alone)) return 0;
  }
  const isPlain = onlyNames(words, talk) || (isCommonplace(words, talk) && (form < PLACE.reply || !isSpoken(first)));
  const isOwned = first.sentence.pack.story.possessives.has(first.form);
  const isRoomy = talk.length > ROOMY;
  const isScrap = !isSpoken(first) && words.length <= 3 && !alone && !isOwned;
  const setsScene = (isRoomy && isScrap) || ((isRoomy || isScrap) && isScenery(tic, talk));
  const isDate = words.some(({ form }) => /\d/.test(form)) && words.filter(saysSomething).every(isEveryday);
  if ((isPlain && !alone) || setsScene || isDate) return 0;
  return sumOf(own) + subjects.length * WEIGHT.article + form;
}

function isMarkedOpening(tic: Recurring, talk: Talk): boolean {
  const first = tic[0].words[0] as Word;
  const setOff = mostly(tic, standsAlone);
  if (first.role === "name") return setOff && first.token.tag === "USER" && isSpoken(first);
  if (first.role === "grammar")
    return isSpoken(first) && (setOff || languageOf(first.sentence).leadIns.has(first.form));
  if (isFiller(first)) return true;
  if (first.sentence.pack.words.details.has(first.form)) return false;
  if (first.voice === "narration")
    return setOff || first.comments || tic.filter(precedesSubject).length * 3 > tic.length;
  const isAction = first.voice === "action" && first.token.text === first.token.key;
  return (isSpoken(first) || isAction) && !isSomeone(first, talk) && (setOff || !isSubject(first, tic, talk));
}

function asideWeight(tic: Recurring, talk: Talk): number {
  const [use] = tic;
  const { words } = use;
  if (words.every(({ token }) => token.tag === "USER"))
    return tic.length >= 0.8 * talk.replies.length ? FORM.address : 0;
  const telling = words.filter(saysSomething);
  if (words.some(({ token, form, sentence }) => token.tag || sentence.pack.words.details.has(form) || /\d/.test(form)))
    return 0;
  if (telling.some((word) => !isFiller(word) && isSomeone(word, talk))) return 0;
  if (telling.length > 0 && telling.every((word) => timesHeard(word, talk) >= 3)) return 0;
  if (telling.some((word) => !isEveryday(word))) return sumOf(words) + FORM.aside;
  const asks = endsSentence(use) && words[0]?.sentence.mark === "?";
  return sumOf(words) + FORM.bareAside + (asks ? FORM.tagQuestion : 0);
}

/** A noun, or a word that the user brought up, cannot be told from the subject. */
function wordWeight(tic: Recurring, talk: Talk): number {
  const word = tic[0].words[0] as Word;
  if (word.comments) return timesHeard(word, talk) >= 3 ? 0 : plainWeight(word) + FORM.comment;
  if (!isFrequent(tic, talk)) return 0;
  if (isFiller(word) && mostly(tic, opensSentence)) return WEIGHT.everyday + FORM.word + PLACE.edge;
  if (isEveryday(word) || timesHeard(word, talk) > 0 || beginsTerm(tic, talk) || isScenery(tic, talk)) return 0;
  if (!isSpoken(word) && !isGesture(word) && talk.length > ROOMY / 2) return 0;
  return isThing(word, talk) || isNoun(word, talk) ? 0 : plainWeight(word) + FORM.word;
}

function skeletonWeight(tic: Recurring, talk: Talk): number {
  const [{ words }] = tic;
  if (words.length === 1) return 2 * WEIGHT.grammar + FORM.skeleton;
  if (words.some((word) => isSubject(word, tic, talk))) return 0;
  const opensClauses = mostly(tic, (use) => use.words.every(({ opens }) => opens));
  return opensClauses ? sumOf(words) + FORM.skeleton + FORM.formula : FORM.looseSkeleton;
}

function weightOf(tic: Recurring, talk: Talk, needed: number): number {
  switch (tic[0].rule) {
    case "first-word":
      return isMarkedOpening(tic, talk) ? needed + FIRST_WORD : 0;
    case "aside":
      return asideWeight(tic, talk);
    case "word":
      return wordWeight(tic, talk);
    case "contrast":
      return FORM.contrast;
    case "figure":
      return tic.length > COUNT.few ? FORM.figure : 0;
    case "skeleton":
      return tic.length > COUNT.few ? skeletonWeight(tic, talk) : 0;
    case "phrase":
      return phraseWeight(tic, talk, needed);
  }
}

/** Longer replies share more by chance, and a bare majority proves less than ten of ten. */
function neededBy(count: number, { replies, length }: Talk): number {
  const next = NEEDED.findIndex(([words], at) => at > 0 && (length <= words || at === NEEDED.length - 1));
  const [[short, low], [long, high]] = NEEDED.slice(next - 1, next + 1) as [Step, Step];
  const base = low + ((high - low) * Math.log(Math.max(1, length / short))) / Math.log(long / short);
  return base - COUNT.tenth * ((10 * count) / replies.length - 7) + (count <= COUNT.few ? COUNT.fewAdd : 0);
}

/** Passes over what is too light for replies of this length, which spares most of the work on long ones. */
export function searchFor(talk: Talk, least: number): Search {
  return {
    least,
    slight: neededBy(talk.replies.length, talk) <= WEIGHT.content + FORM.comment,
    matters: (words, count) =>
      sumOf(words) + runOf(words) + (words[0]?.opens ? PLACE.whole + FORM.formula : PLACE.reply + PLACE.alone) >=
      neededBy(count, talk),
  };
}

/** By how much a tic stands out from what such replies share by chance. Below zero, a reader would not notice it. */
export function salience(tic: Recurring, talk: Talk): number {
  const needed = neededBy(tic.length, talk);
  return weightOf(tic, talk, needed) - needed;
}
