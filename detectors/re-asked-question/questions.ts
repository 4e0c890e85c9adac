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
  past: boolean;
  /** What no light rewording changes: tense, mood and negation. A clipped question shows none of it. */
  shape: string | undefined;
  /** Those of its words that a light rewording may add or drop. */
  loose: ReadonlySet<string>;
  /** It has no word that ties it to a subject. */
  bare: boolean;
  /** It takes its subject from what was said before it. */
  leans: boolean;
  /** It does not turn to the user, and stands in a list or the character talks on, as after a rhetorical question. */
  passedOver: boolean;
}

// Bounds the work on a questionnaire.
const MOST_QUESTIONS = 8;
// With so many words of meaning, a question has its subject in itself, whatever its pronouns.
const SELF_CONTAINED = 5;

const stemmers = perReading((language: Language) =>
  cachedByWord((code) => {
    const { words, stem } = packOf(code);
    const heads = new Map<string, string>();
    for (const roots of [...words.equivalents, ...language.synonyms].map((group) => group.map(stem))) {
      const [first = ""] = roots;
      for (const root of roots) heads.set(root, heads.get(first) ?? first);
    }
    const slight = new Set([...words.functionWords, ...words.fillers, ...words.negations, ...language.light]);
    for (const word of [...language.contrasts, ...language.questionWords].flat()) slight.add(word);
    const keyOf = (form: string): string => heads.get(stem(form)) ?? stem(form);
    return {
      keyOf: cachedByWord((form) => (language.telling.has(form) ? stem(form) : slight.has(form) ? "" : keyOf(form))),
      stock: new Set([...language.stock].map(keyOf).concat([...language.telling].map(stem))),
    };
  }),
);

export function wordsIn(phrases: readonly Phrase[], language: Language): Words {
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

/** From the clause that opens the question, or from what frames it, and without a tag or a form of address at its end. */
function askedPart(
  sentence: Sentence,
  first: number,
  opening: number | undefined,
  { question }: Language,
): Phrase | undefined {
  const { tokens } = sentence;
  const clauses = sentence.clauses.filter(
    ({ start }) => start >= (tokens[first]?.start ?? 0) && start <= (tokens[opening ?? first]?.start ?? 0),
  );
  if (clauses.at(-1)?.reported) return undefined;
  const framed = clauses.slice(0, -1).some((clause) => clause.supposed || has(clause, question.frames));
  const from = framed ? first : (opening ?? first);
  const lastPause = tokens.findLastIndex(({ pause, tag }) => pause && !tag);
  const endsInAside = lastPause > from && lastPause === tokens.length - 1;
  const asked = part(sentence, from, endsInAside ? lastPause : tokens.length);
  const padding = findAll(asked, question.padding);
  const kept = asked.tokens.filter((_, at) => !padding.some(({ from, to }) => at >= from && at < to));
  const plain = { ...asked, tokens: kept, wording: undefined };
  return has(plain, question.idle) ? undefined : plain;
}

/** An emoji or a colon ends what went before, as a full stop would. */
function lastStretch(sentence: Sentence): number {
  const { tokens, text, start } = sentence;
  const gapBefore = (at: number): string =>
    text.slice((tokens[at - 1]?.end ?? start) - start, (tokens[at]?.start ?? 0) - start);
  const at = tokens.findLastIndex((_, index) => /[:\p{Extended_Pictographic}]/u.test(gapBefore(index)));
  return at > 0 && at < tokens.length - 2 ? at : 0;
}

function questionOf(sentence: Sentence, next: Sentence | undefined, language: Language): Question | undefined {
  const cues = language.question;
  const first = lastStretch(sentence);
  const typed = !/[.!…:,]\W*$|^\p{Lu}/u.test(sentence.text);
  if (sentence.mark !== "?" && !(typed && has(sentence, cues.unmarked))) return undefined;
  const opener = find(part(sentence, first), cues.opens);
  const opening = opener && first + opener.from;
  const asked = askedPart(sentence, first, opening, language);
  if (!asked) return undefined;
  const words = wordsIn([asked], language);
  // "Really?", "You sold it?" and "Long day, right?" only react. "You have packed, right?" asks.
  const tagged = sentence.tokens.at(-1)?.pause === true;
  if (opening === undefined && (tagged !== has(asked, cues.userActs) || words.content.size < (tagged ? 1 : 2)))
    return undefined;
  const forms = [...words.forms];
  const { negations } = sentence.pack.words;
  // "Why'd you" is read as "would", and means "did".
  const clipped = /\b(?:wh\w+|how)['’]d\b/i.test(sentence.text);
  const past = clipped || language.past.test(forms.join(" "));
  const start =
    opener && !has(part(sentence, opening ?? 0), cues.yesOrNo)
      ? sentence.tokens
          .slice(opening)
          .slice(0, 3)
          .flatMap((token) => token.forms)
      : [];
  const asks = start.flatMap((form) => language.questionWords.find((group) => group.includes(form)) ?? [])[0];
  const modal = !clipped && has(part(sentence, opening ?? first), cues.modal);
  const { stock, keyOf } = stemmers(language)(sentence.pack.code);
  const bare = [...words.content].every((key) => stock.has(key));
  // The formal "Sie" of German is the only pronoun with a capital that points at nobody.
  const informal = { ...asked, tokens: asked.tokens.filter(({ text }) => text !== "Sie"), wording: undefined };
  const pointing = words.content.size < SELF_CONTAINED && has(informal, `${cues.points} | ${cues.shows}`);
  return {
    ...words,
    sentence,
    asked,
    asks,
    past,
    shape: opener && [past, modal, forms.some((form) => negations.has(form))].join(),
    loose: new Set(forms.filter((form) => language.loose.has(form)).map(keyOf)),
    bare,
    leans: bare || pointing || (past && words.nouns.size === 0 && words.content.size < 2),
    passedOver:
      (sentence.line.layout === "item" || (next !== undefined && next.mark !== "?")) && !has(asked, cues.addresses),
  };
}

const findersOf = perReading((language: Language) => ({
  words: perReading(({ sentences }: Reading) => wordsIn(sentences, language)),
  questions: perReading(({ sentences, speech, narrated, voicesAll }: Reading) =>
    // A narrator's dialogue is that of many people. A character's story has mostly one speaker, under many descriptions.
    (narrated ? sentences.filter(({ marks }) => marks === "quotes" && !voicesAll) : speech)
      .flatMap((sentence, at, all) => questionOf(sentence, all[at + 1], language) ?? [])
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
