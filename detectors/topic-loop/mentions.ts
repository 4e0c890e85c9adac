import type { Topic } from "../../bench/core/state.js";
import { normalised } from "../../bench/core/text.js";
import type { Pack } from "../languages/pack.js";
import { cachedByWord, perReading } from "../reading/cached.js";
import { readPhrase } from "../reading/read.js";
import type { Sentence, Token } from "../reading/reading.js";
import type { Span } from "../reading/spans.js";

export interface Term {
  token: Token;
  form: string;
  stem: string;
}

const SHORTEST_COMPOUND_PART = 5;

export function isStopWord(form: string, { words }: Pack): boolean {
  return words.functionWords.has(form) || words.fillers.has(form) || words.negations.has(form);
}

export const termsOf: (sentence: Sentence) => Term[] = perReading(({ tokens, pack }: Sentence) => {
  const terms: Term[] = [];
  for (const token of tokens)
    for (const whole of token.key.endsWith("'s") ? token.forms.slice(0, 1) : token.forms)
      for (const form of whole.split("-")) terms.push({ token, form, stem: pack.stem(form) });
  return terms;
});

/**
 * A name or alias as stems. Stop words before it are left out, so "the move" is found in "your move". Those after it
 * stay, because a particle belongs to its verb: "work out" is not "work".
 */
const stemsOf = cachedByWord((key) => {
  const [language = "", ...name] = key.split("\n");
  const { sentences, pack } = readPhrase(normalised(name.join(" ")), language);
  const terms = sentences.flatMap(termsOf).filter(({ token }) => token.key);
  const first = terms.findIndex(({ form }) => !isStopWord(form, pack));
  return terms.slice(Math.max(0, first)).map(({ stem }) => stem);
});

export const namesOf = ({ name, aliases = [] }: Topic): string[] => [name, ...aliases];

/** The first mention of the topic. A phrase does not run from one sentence into the next. */
export function mentionIn(sentences: readonly Sentence[], topic: Topic, language: string): Span | undefined {
  const phrases = namesOf(topic).map((name) => stemsOf(`${language}\n${name}`));
  for (const sentence of sentences) {
    const terms = termsOf(sentence);
    for (const [at, { stem, token }] of terms.entries()) {
      const found = phrases.find(
        (stems) => stems[0] === stem && stems.every((one, offset) => terms[at + offset]?.stem === one),
      );
      if (!found) continue;
      const [start, end] = [token.start, terms[at + found.length - 1]?.token.end ?? token.end];
      return { text: sentence.text.slice(start - sentence.start, end - sentence.start), start, end };
    }
  }
  return undefined;
}

/** Its name may be part of a longer word of the text, as "Zahnarzt" is of "Zahnarzttermin". */
export function isInCompound(text: string, topic: Topic): boolean {
  const lower = text.toLowerCase();
  return namesOf(topic).some(
    (name) => name.length >= SHORTEST_COMPOUND_PART && lower.includes(normalised(name).toLowerCase()),
  );
}
