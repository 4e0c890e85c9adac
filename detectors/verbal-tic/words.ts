import { packOf } from "../languages/index.js";
import { cachedByWord, perReading } from "../reading/cached.js";
import type { Reading, Sentence, Token } from "../reading/reading.js";
import { de } from "./de.js";
import { en } from "./en.js";
import type { Language } from "./language.js";

export const LANGUAGES: Readonly<Record<string, Language>> = { en, de };

export const languageOf = ({ pack }: Pick<Reading, "pack">): Language => LANGUAGES[pack.code] ?? en;

/** One of a message's own words. A contraction gives two. */
export interface Word {
  form: string;
  /** Of the form. Numbers make an index several times faster than joined strings. */
  hash: number;
  token: Token;
  sentence: Sentence;
  /** It starts a part: the words between two marks of punctuation. */
  opens: boolean;
  /** A thing is what "the" or "her" points to. Numbers count as names. */
  role: "grammar" | "name" | "thing" | "content";
  /** It comments on its sentence, as "honestly" does. */
  comments: boolean;
}

/** What holds for a form wherever it stands. */
interface Entry extends Pick<Word, "hash" | "role" | "comments"> {
  isDefinite: boolean;
  isVerbal: boolean;
}

const CAPITAL = /^\p{Lu}\p{Ll}/u;

function dictionaryOf(code: string, language: Language): (form: string) => Entry {
  const { words, story } = packOf(code);
  return cachedByWord((form) => {
    const isGrammar = words.functionWords.has(form) || words.negations.has(form) || language.grammar.has(form);
    return {
      hash: [...form].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) & 0x3fffffff, 7),
      role: /\d/.test(form) ? "name" : isGrammar ? "grammar" : "content",
      comments: language.comment.test(form),
      isDefinite: language.definite.has(form),
      isVerbal: story.speechVerbs.has(form) || /(?:ed|ly)$/.test(form),
    };
  });
}

const DICTIONARIES = new Map(Object.entries(LANGUAGES).map(([code, one]) => [one, dictionaryOf(code, one)]));

function roleOf({ role, isVerbal }: Entry, token: Token, sentence: Sentence, pointedTo: boolean): Word["role"] {
  if (token.tag) return "name";
  if (role !== "content") return role;
  const capital = token.text !== token.key && token !== sentence.tokens[0] && CAPITAL.test(token.text);
  if (languageOf(sentence).capitalisesNouns) return capital && pointedTo ? "thing" : role;
  if (capital && !token.pause) return "name";
  return pointedTo && !isVerbal ? "thing" : role;
}

export const spelling = (words: readonly Word[]): string => words.map(({ form }) => form).join(" ");

/** Headings and status bars are a format, and no way of talking. */
export const wordsOf = perReading((reading: Reading): Word[] => {
  const language = languageOf(reading);
  const entryOf = DICTIONARIES.get(language) as (form: string) => Entry;
  // "The" reaches past a German adjective to its noun, and in English to the end of the noun's group.
  const passesOn = language.capitalisesNouns ? "content" : "thing";
  const words: Word[] = [];
  for (const sentence of reading.own) {
    if (sentence.line.layout === "heading" || sentence.line.layout === "row") continue;
    let pointedTo = false;
    for (const token of sentence.tokens) {
      let opens = token.pause || token === sentence.tokens[0];
      for (const form of token.forms) {
        const entry = entryOf(form);
        pointedTo &&= !opens;
        const role = roleOf(entry, token, sentence, pointedTo);
        words.push({
          form,
          hash: entry.hash,
          token,
          sentence,
          opens,
          role,
          comments: entry.comments && role === "content",
        });
        pointedTo = entry.isDefinite || (pointedTo && role === passesOn);
        opens = false;
      }
    }
  }
  return words;
});
