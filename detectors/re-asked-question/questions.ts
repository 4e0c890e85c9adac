import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { packOf } from "../languages/index.js";
import { find, findAll, has, part } from "../pattern/match.js";
import { cachedByWord, perReading } from "../reading/cached.js";
import { read } from "../reading/read.js";
import type { Phrase, Reading, Sentence } from "../reading/reading.js";
import type { Language } from "./language.js";

export interface Words {
  forms: ReadonlySet<string>;
  /** Stems of the words that carry meaning. */
  content: ReadonlySet<string>;
  /** Those that name something in particular. */
  nouns: ReadonlySet<string>;
}

export interface Question extends Words {
  sentence: Sentence;
  /** The sentence without its lead-in. */
  asked: Phrase;
  /** Its question word, if any. */
  asks: string | undefined;
  /** What no light rewording changes: tense, negation, numbers and narrowing words. */
  shape: string;
  /** It has no word that ties it to a subject. */
  bare: boolean;
}

// Bounds the work on a questionnaire.
const MOST_QUESTIONS = 8;
// "Anything else, love?" and "Nice, isn't it?" end in a piece this short.
const LONGEST_TAG = 3;

const stemmers = perReading((language: Language) =>
  cachedByWord((code) => {
    const { words, stem } = packOf(code);
    const rootOf = (form: string): string =>
      language.inflection ? stem(form).replace(language.inflection, "") : stem(form);
    const heads = new Map<string, string>();
    for (const roots of [...words.equivalents, ...language.synonyms].map((group) => group.map(rootOf))) {
      const [first = ""] = roots;
      for (const root of roots) heads.set(root, heads.get(first) ?? first);
    }
    const slight = new Set([...words.functionWords, ...words.fillers, ...words.negations, ...language.light]);
    for (const word of [...language.contrasts, ...language.questionWords].flat()) slight.add(word);
    const keyOf = (form: string): string => heads.get(rootOf(form)) ?? rootOf(form);
    return {
      keyOf: cachedByWord((form) => (language.telling.has(form) ? stem(form) : slight.has(form) ? "" : keyOf(form))),
      stock: new Set([...language.stock].map(keyOf).concat([...language.telling].map(stem))),
    };
  }),
);

function wordsIn(phrases: readonly Phrase[], language: Language): Words {
  const [forms, content, nouns] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const { tokens, pack } of phrases) {
    const { keyOf, stock } = stemmers(language)(pack.code);
    let determined = false;
    for (const [at, token] of tokens.entries()) {
      if (token.tag === "USER" || token.tag === "SELF") continue;
      for (const form of token.tag ? [token.text.toLowerCase()] : token.forms) {
        const key = keyOf(form);
        forms.add(form);
        if (key) content.add(key);
        if (key && !stock.has(key) && (determined || (at > 0 && /^\P{Ll}/u.test(token.text)))) nouns.add(key);
        determined = language.determiners.has(form) || (determined && stock.has(key));
      }
    }
  }
  return { forms, content, nouns };
}

/** From the clause that opens the question, or from a condition before it. A statement with a tag asks nothing. */
function askedPart(sentence: Sentence, { question }: Language): Phrase | undefined {
  const { tokens, mark, text } = sentence;
  if (mark !== "?" && /[.!…:,]\W*$|^\p{Lu}/u.test(text)) return undefined;
  const opening = find(sentence, question.opens)?.from;
  const lastPause = tokens.findLastIndex(({ pause, tag }) => pause && !tag);
  if (mark !== "?" && (opening === undefined || !has(sentence, question.userActs))) return undefined;
  if (lastPause > 0 && tokens.length - lastPause <= LONGEST_TAG && opening === undefined) return undefined;
  const clauses = sentence.clauses.filter(({ start }) => start <= (tokens[opening ?? 0]?.start ?? 0));
  if (clauses.at(-1)?.reported) return undefined;
  const from = clauses.slice(0, -1).some(({ supposed }) => supposed) ? 0 : (opening ?? 0);
  const endsInAside = lastPause > from && lastPause === tokens.length - 1;
  return part(sentence, from, endsInAside ? lastPause : tokens.length);
}

function questionOf(sentence: Sentence, language: Language): Question | undefined {
  const asked = askedPart(sentence, language);
  if (!asked || has(sentence, language.question.idle)) return undefined;
  const padding = findAll(asked, language.question.padding);
  const tokens = asked.tokens.filter((_, at) => !padding.some(({ from, to }) => at >= from && at < to));
  const words = wordsIn([{ ...asked, tokens }], language);
  const forms = [...words.forms];
  const { negations, details } = sentence.pack.words;
  const narrowing = forms.filter((form) => language.narrowing.has(form) || details.has(form) || /\d/.test(form));
  const shape = [language.past.test(forms.join(" ")), forms.some((form) => negations.has(form)), ...narrowing.sort()];
  const asks = forms
    .slice(0, 3)
    .flatMap((form) => language.questionWords.find((group) => group.includes(form)) ?? [])[0];
  const { stock } = stemmers(language)(sentence.pack.code);
  return {
    ...words,
    sentence,
    asked,
    asks,
    shape: shape.join(),
    bare: [...words.content].every((key) => stock.has(key)),
  };
}

const findersOf = perReading((language: Language) => ({
  words: perReading(({ sentences }: Reading) => wordsIn(sentences, language)),
  questions: perReading(({ speech, narrated, voicesAll }: Reading) =>
    speech
      // A narrator's dialogue is that of many people, and what it says outside the dialogue hands over the turn.
      .filter(({ marks }) => !narrated || (marks === "quotes" && !voicesAll))
      .flatMap((sentence) => questionOf(sentence, language) ?? [])
      .slice(-MOST_QUESTIONS),
  ),
}));

/** A reply in its language. */
export interface Turn {
  context: ReplyContext;
  language: Language;
}

/** The real questions that the character puts to the user. */
export function questionsOf({ context, language }: Turn, message: Utterance): readonly Question[] {
  return findersOf(language).questions(read(context, message));
}

export function wordsOf({ context, language }: Turn, message: Utterance): Words {
  return findersOf(language).words(read(context, message));
}

export const shared = (one: ReadonlySet<string>, other: ReadonlySet<string>): string[] =>
  [...one].filter((key) => other.has(key));

export const lacking = (one: ReadonlySet<string>, other: ReadonlySet<string>): string[] =>
  [...one].filter((key) => !other.has(key));
