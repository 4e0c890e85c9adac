import { packOf } from "../languages/index.js";
import type { Pack } from "../languages/pack.js";
import { perReading, perSpelling } from "../reading/cached.js";
import type { Reading, Sentence, Token, Voice } from "../reading/reading.js";
import { de } from "./de.js";
import { en } from "./en.js";
import type { Language } from "./language.js";

export const LANGUAGES: Readonly<Record<string, Language>> = { en, de };

export const languageOf = ({ pack }: Pick<Reading, "pack">): Language => LANGUAGES[pack.code] ?? en;

/** One of a message's own words. A contraction gives two. */
export interface Word {
  form: string;
  /** Without its ending, so that "tilts" and "tilting" count as one. */
  stem: string;
  /** Of the stem. Numbers make an index several times faster than joined strings. */
  hash: number;
  token: Token;
  sentence: Sentence;
  /** Every line of dialogue is speech here, and the prose around it narration. */
  voice: Voice;
  /** It starts a part: the words between two marks of punctuation. */
  opens: boolean;
  /** A thing is what "the" or "her" points to. Numbers count as names. */
  role: "grammar" | "name" | "thing" | "content";
  /** It comments on its sentence, as "honestly" does. */
  comments: boolean;
}

/** What holds for a form wherever it stands. */
interface Entry extends Pick<Word, "form" | "stem" | "hash" | "role" | "comments"> {
  isDefinite: boolean;
  isVerbal: boolean;
  /** Its token starts with a capital. */
  capital: boolean;
  /** The token's next form. */
  next: Entry | undefined;
}

/** In words. A story's quotation of this length is dialogue, whatever verb follows it. */
const SHORTEST_LINE = 6;
const CAPITAL = /^\p{Lu}\p{Ll}/u;

function hashOf(stem: string): number {
  let hash = 7;
  for (const letter of stem) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) & 0x3fffffff;
  return hash;
}

function dictionaryOf({ words, story, stem: stemOf }: Pack, language: Language): (token: Token) => Entry | undefined {
  return perSpelling(({ text, key, forms }) =>
    forms.reduceRight((next: Entry | undefined, form): Entry => {
      const isGrammar = words.functionWords.has(form) || words.negations.has(form) || language.grammar.has(form);
      const stem = stemOf(form);
      return {
        form,
        stem,
        hash: hashOf(stem),
        role: /\d/.test(form) ? "name" : isGrammar ? "grammar" : "content",
        comments: language.comments.has(form) || language.adverb.test(form),
        isDefinite: language.definite.has(form),
        isVerbal: story.speechVerbs.has(form) || language.comments.has(form) || /(?:ed|ly)$/.test(form),
        capital: text !== key && CAPITAL.test(text),
        next,
      };
    }, undefined),
  );
}

const DICTIONARIES = new Map(Object.entries(LANGUAGES).map(([code, one]) => [one, dictionaryOf(packOf(code), one)]));

function roleOf(entry: Entry, sentence: Sentence, at: number, pointedTo: boolean, language: Language): Word["role"] {
  const { role, isVerbal } = entry;
  const token = sentence.tokens[at] as Token;
  if (token.tag) return "name";
  if (role !== "content") return role;
  const capital = at > 0 && entry.capital;
  if (language.capitalisesNouns) {
    const isAdjective = (): boolean => {
      const next = sentence.tokens[at + 1];
      return next !== undefined && !next.pause && CAPITAL.test(next.text) && /e[mnrs]?$/.test(token.key);
    };
    return pointedTo && (capital || isAdjective()) ? "thing" : role;
  }
  if (capital && !token.pause) return "name";
  return pointedTo && !isVerbal ? "thing" : role;
}

/** The last word of "his jaw tightens", "her eyes gleam" or "the man smirks". */
function isVerbOfThing(form: string, before: readonly Word[], { capitalisesNouns }: Language): boolean {
  const [owner, noun] = [before.at(-2), before.at(-1)];
  if (capitalisesNouns || !owner || noun?.role !== "thing") return false;
  const { possessives, gestures } = noun.sentence.pack.story;
  if (owner.form !== "s" && !possessives.has(owner.form)) return gestures.has(form) && form.endsWith("s");
  return noun.form.endsWith("s") || /(?:[^s]s|ing)$/.test(form);
}

export const spelling = (words: readonly Word[]): string => words.map(({ form }) => form).join(" ");

/** Headings and status bars are a format. The character writes all of a story's dialogue, whoever seems to speak it. */
function isTalk({ voice, speaker, inline, line, marks, tokens }: Sentence, { narrated }: Reading): boolean {
  if (line.layout === "heading" || line.layout === "row") return false;
  if (voice !== "citation") return true;
  const isLine = !inline || (narrated && tokens.length >= SHORTEST_LINE);
  return marks === "quotes" && isLine && speaker !== "reader" && (narrated || !/: *"/.test(line.text));
}

export const isSpoken = ({ voice }: Word): boolean => voice === "speech";
export const isFiller = ({ form, sentence }: Word): boolean => sentence.pack.words.fillers.has(form);
export const isGlue = ({ form, sentence }: Word): boolean => languageOf(sentence).glue.has(form);

export const wordsOf = perReading((reading: Reading): Word[] => {
  const language = languageOf(reading);
  const entryOf = DICTIONARIES.get(language) as (token: Token) => Entry | undefined;
  const words: Word[] = [];
  const sentences = reading.sentences.filter((one) => isTalk(one, reading));
  const hasDialogue = !reading.narrated && sentences.some(({ voice }) => voice === "citation");
  for (const sentence of sentences) {
    const isProse = sentence.isTag || (hasDialogue && sentence.voice === "speech" && sentence.marks === "none");
    const voice = isProse ? "narration" : sentence.voice === "citation" ? "speech" : sentence.voice;
    let pointedTo = false;
    for (let at = 0; at < sentence.tokens.length; at++) {
      const token = sentence.tokens[at] as Token;
      let opens = token.pause || at === 0;
      for (let entry = entryOf(token); entry; entry = entry.next) {
        const { form } = entry;
        pointedTo &&= !opens;
        const role = roleOf(entry, sentence, at, pointedTo && !isVerbOfThing(form, words, language), language);
        words.push({
          form,
          stem: entry.stem,
          hash: entry.hash,
          token,
          sentence,
          voice,
          opens,
          role,
          comments: entry.comments && role === "content",
        });
        pointedTo = entry.isDefinite || (role === "thing" && !(language.capitalisesNouns && CAPITAL.test(token.text)));
        opens = false;
      }
    }
  }
  return words;
});

export const isEveryday = (word: Word): boolean => {
  const { form, sentence, comments } = word;
  return (
    !comments && (isFiller(word) || sentence.pack.words.details.has(form) || languageOf(sentence).everyday.has(form))
  );
};
export const saysSomething = ({ role }: Word): boolean => role === "content" || role === "thing";

export const isGesture = (word: Word): boolean => {
  const { gestures, speechVerbs } = word.sentence.pack.story;
  return !isSpoken(word) && !isEveryday(word) && (gestures.has(word.form) || speechVerbs.has(word.form));
};
