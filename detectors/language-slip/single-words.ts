import type { Sentence } from "../reading/reading.js";
import type { Lexicon } from "./lexicon.js";
import { lean } from "./lexicons.js";
import { isTitle } from "./mentions.js";
import { hasCapital, type Passage, type Word } from "./words.js";

const SHAPE_LEAN = 0.25;
// A shorter word that opens a sentence may well be a name: "Hope", "Grace".
const SHORTEST_OPENER = 6;

/** It is foreign by its listing, or by its ending and its letters. */
export function isTelling({ key, home: { atHome } }: Word, home: Lexicon, foreign: Lexicon): boolean {
  if (atHome) return false;
  return foreign.entryOf(key).telling || (foreign.tellingShape.test(key) && lean(key, foreign, home) > SHAPE_LEAN);
}

/** A neighbour that may form a name or a borrowed term with the word: "Beautiful Mind", "guilty pleasure". */
function isCompanion(word: Word | undefined, home: Lexicon, foreign: Lexicon): boolean {
  if (!word || (word.home.role && (home.capitalisesNouns || !word.capitalised))) return false;
  if (word.capitalised && !home.capitalisesNouns) return true;
  if (!word.capitalised && isTelling(word, home, foreign)) return false;
  return foreign.entryOf(word.key).role !== undefined || lean(word.key, foreign, home) > SHAPE_LEAN;
}

/** A capital marks a name, unless a determiner shows the word to be a common noun: "eine falsche Assumption". */
function isCommonNoun(words: readonly Word[], position: number): boolean {
  const phrase = words.slice(Math.max(0, position - 3), position + 1);
  const start = phrase.findLastIndex(({ home }) => home.determiner);
  const between = phrase.slice(start + 1, -1);
  const isUnbroken = phrase.slice(start + 1).every(({ apart }) => !apart);
  const isAdjective = ({ capitalised, home }: Word): boolean => !capitalised && home.role !== "linker";
  return start >= 0 && !phrase[start]?.capitalised && isUnbroken && between.every(isAdjective);
}

function extentOf(
  sentence: Sentence,
  words: readonly Word[],
  position: number,
  home: Lexicon,
  foreign: Lexicon,
): Passage["extent"] | undefined {
  const word = words[position] as Word;
  const before = word.apart ? undefined : words[position - 1];
  const after = words[position + 1]?.apart ? undefined : words[position + 1];
  const { gesture, role } = foreign.entryOf(word.key);
  if (words.length === 1 && gesture && sentence.voice === "action") return "sentence";
  if (!isTelling(word, home, foreign) || [before, after].some((one) => isCompanion(one, home, foreign)))
    return undefined;
  // A gloss, or a word that is glossed.
  const [from, to] = [word.start - sentence.start, word.end - sentence.start];
  if (sentence.text[from - 1] === "(" || /^ (?:\(|\d)/.test(sentence.text.slice(to, to + 2))) return undefined;
  if (!hasCapital(word.token)) return isTitle([word], sentence, home) ? undefined : "word";
  if (after?.capitalised || !/^.\p{Ll}+$/u.test(word.token.text.replace("'", ""))) return undefined;
  if (word.capitalised) {
    // "Learning" and "Screening" are how German makes a term of an English verb.
    const isNoun = role !== "grammar" && (foreign.capitalisesNouns || !/(?:ings?|ed|ly)$/.test(word.key));
    return isNoun && isCommonNoun(words, position) ? "noun" : undefined;
  }
  const isLabel = sentence.line.layout !== "prose" || /^\W*[:–—]/.test(sentence.text.slice(to, to + 4));
  const mayBeName = word.at > 0 || (role !== "grammar" && word.key.length < SHORTEST_OPENER);
  return isLabel || mayBeName || isTitle([word], sentence, home) ? undefined : "word";
}

/** Ordinary foreign words that stand alone, and stage directions of one foreign verb. */
export function singleWords(sentence: Sentence, words: readonly Word[], home: Lexicon, foreign: Lexicon): Passage[] {
  return words.flatMap(({ key, start, end, inSetPhrase, home: { atHome } }, position): Passage[] => {
    const extent = inSetPhrase || atHome ? undefined : extentOf(sentence, words, position, home, foreign);
    return extent ? [{ start, end, sentence, extent, tongue: foreign.code, name: foreign.name, keys: [key] }] : [];
  });
}
