import type { Sentence } from "../reading/reading.js";
import type { Lexicon } from "./lexicon.js";
import { lean } from "./lexicons.js";
import { isActed, isTitle } from "./mentions.js";
import { hasCapital, type Passage, type Word } from "./words.js";

const LEAN = 0.25;
// A shorter one may well be a name or a loan: "Hope", "mein Take".
const SHORTEST_WITH_CAPITAL = 6;
const LONG_WORD = 7;
const PLAIN_CASE = /^.[\p{Ll}']+$/u;

/** A word in its sentence. `before` and `after` are its neighbours where only a space parts them. */
interface Place {
  word: Word;
  before: Word | undefined;
  after: Word | undefined;
  /** The words from a determiner up to it, if it can be the noun of that phrase. */
  opening: readonly Word[];
  /** A preposition stands before that phrase. */
  governed: boolean;
}

function placeOf(words: readonly Word[], position: number): Place {
  const word = words[position] as Word;
  const near = words.slice(Math.max(0, position - 4), position);
  const start = near.findLastIndex(({ home }) => home.determiner);
  const [determiner, ...adjectives] = start < 0 || near.length - start > 3 ? [] : near.slice(start);
  const fits = adjectives.every(({ capitalised, apart, home }) => !capitalised && !apart && home.role !== "linker");
  return {
    word,
    before: word.apart ? undefined : words[position - 1],
    after: words[position + 1]?.apart ? undefined : words[position + 1],
    opening: determiner && !determiner.capitalised && fits && !word.apart ? [determiner, ...adjectives] : [],
    governed: near[start - 1]?.home.role === "linker",
  };
}

/** With a neighbour it may form a name or a borrowed term: "Beautiful Mind", "guilty pleasure", "Tom and Jerry". */
function hasCompanion({ word: { key, token }, before, after }: Place, home: Lexicon, foreign: Lexicon): boolean {
  const makesTerms = hasCapital(token) || (foreign.entryOf(key).role !== "grammar" && !foreign.tellingForm.test(key));
  const isCompanion = (word: Word | undefined): boolean => {
    if (!word) return false;
    if (word.capitalised && !home.capitalisesNouns) return true;
    const { role, telling } = foreign.entryOf(word.key);
    if (word.home.role || (!word.capitalised && (!makesTerms || (telling && !word.home.atHome)))) return false;
    return role !== undefined || lean(word.key, foreign, home) > LEAN;
  };
  const isName = (word: Word | undefined): boolean => word !== undefined && hasCapital(word.token) && !word.home.role;
  return isCompanion(before) || isCompanion(after) || (isName(before) && isName(after));
}

/** Careful German gives a borrowed noun its capital, so one without it was not borrowed: "in der kitchen". */
function isUnborrowedNoun({ after, opening: [determiner], governed }: Place, home: Lexicon): boolean {
  const endsPhrase = !after || after.home.role === "linker" || after.home.role === "grammar";
  return home.capitalisesNouns && !!determiner && (governed || home.article.test(determiner.key)) && endsPhrase;
}

function extentOf(sentence: Sentence, place: Place, home: Lexicon, foreign: Lexicon): Passage["extent"] | undefined {
  const { word, after, opening } = place;
  const { gesture, role, telling } = foreign.entryOf(word.key);
  // Any other lone word in italics is foreign on purpose.
  if (sentence.tokens.length === 1 && sentence.voice === "action") return gesture ? "sentence" : undefined;
  const following = sentence.text.slice(word.end - sentence.start, word.end - sentence.start + 4);
  if (gesture && /^[*_)\]]/.test(following) && /[st]$/.test(word.key) && isActed({ ...word, sentence }))
    return "sentence";
  const isGloss = sentence.text[word.start - sentence.start - 1] === "(" || following.startsWith(" (");
  if (isGloss || !PLAIN_CASE.test(word.token.text) || hasCompanion(place, home, foreign)) return undefined;
  if (!hasCapital(word.token)) {
    const careful = hasCapital(sentence.tokens[0] ?? word.token);
    if (telling) return careful || !isTitle([word], sentence, home) ? "word" : undefined;
    if (!careful || role !== "listed") return undefined;
    if (isUnborrowedNoun(place, home)) return "noun";
    // German inflects the verbs that it borrows, and its borrowed adjectives are short.
    const isLong = word.key.length >= LONG_WORD && !foreign.nameShape.test(word.key);
    return home.capitalisesNouns && isLong && !after?.capitalised ? "word" : undefined;
  }
  if (!telling || foreign.nameShape.test(word.key) || after?.capitalised || /^ \d/.test(following)) return undefined;
  // A capital marks a name, unless a determiner shows a common noun: "eine falsche Assumption".
  const isShort =
    (role !== "grammar" || (word.capitalised && foreign.capitalisesNouns)) && word.key.length < SHORTEST_WITH_CAPITAL;
  if (word.capitalised) return opening.length > 0 && !isShort ? "noun" : undefined;
  const isLabel = sentence.line.layout !== "prose" || /^\W*[:–—]/.test(following);
  const mayBeName = word.at > 0 || isShort;
  const isAdverb = role === "grammar" || foreign.tellingForm.test(word.key);
  return isLabel || mayBeName || (!isAdverb && isTitle([word], sentence, home)) ? undefined : "word";
}

/** Ordinary foreign words that stand alone, and stage directions of one foreign verb. */
export function singleWords(sentence: Sentence, words: readonly Word[], home: Lexicon, foreign: Lexicon): Passage[] {
  return words.flatMap(({ key, start, end, inSetPhrase, home: { atHome } }, position): Passage[] => {
    if (inSetPhrase || atHome || !foreign.entryOf(key).role) return [];
    const extent = extentOf(sentence, placeOf(words, position), home, foreign);
    return extent ? [{ start, end, sentence, extent, tongue: foreign.code, name: foreign.name, keys: [key] }] : [];
  });
}
