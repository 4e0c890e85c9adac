import { groupBy } from "../../bench/core/collections.js";
import type { Topic } from "../../bench/core/state.js";
import { normalised } from "../../bench/core/text.js";
import { sentences } from "../reading/plain.js";
import { type Span, words } from "../reading/spans.js";
import { maskCodeAndLinks } from "../text/masks.js";
import type { Vocabulary } from "../text/vocabulary.js";

export interface Term extends Span {
  form: string;
  stem: string;
}

/** A name or alias as stems. Stop words before it are left out, so "the move" is found in "your move". */
interface Phrase {
  topic: Topic;
  stems: string[];
}

const SHORTEST_COMPOUND_PART = 5;

/** The words of each sentence, since a phrase does not run from one into the next. */
export function termsOf(text: string, vocabulary: Vocabulary): Term[][] {
  return sentences(maskCodeAndLinks(text)).map((sentence) => {
    const terms: Term[] = [];
    for (const { text, key, start, end } of words(sentence.text, sentence.start)) {
      for (const form of vocabulary.forms(key.replace(/'s$/, "")))
        terms.push({ text, start, end, form, stem: vocabulary.stem(form) });
    }
    return terms;
  });
}

function phraseOf(name: string, topic: Topic, vocabulary: Vocabulary): Phrase {
  const terms = termsOf(normalised(name), vocabulary).flat();
  const isContent = ({ form }: Term): boolean => !vocabulary.isStopWord(form);
  const first = terms.findIndex(isContent);
  // The end is kept, because a particle belongs to its verb: "work out" is not "work".
  return { topic, stems: terms.slice(Math.max(0, first)).map(({ stem }) => stem) };
}

/** Finds the first mention of each topic in a text. */
export function mentionFinder(topics: readonly Topic[], vocabulary: Vocabulary): (text: string) => Map<Topic, Span> {
  const phrases = topics.flatMap((topic) => namesOf(topic).map((name) => phraseOf(name, topic, vocabulary)));
  const byFirstStem = groupBy(phrases, ({ stems }) => stems[0] ?? "");
  return (text) => {
    const found = new Map<Topic, Span>();
    for (const terms of termsOf(text, vocabulary)) {
      terms.forEach(({ stem, start }, at) => {
        for (const { topic, stems } of byFirstStem.get(stem) ?? []) {
          if (found.has(topic) || !stems.every((part, offset) => terms[at + offset]?.stem === part)) continue;
          const end = terms[at + stems.length - 1]?.end ?? start;
          found.set(topic, { text: text.slice(start, end), start, end });
        }
      });
    }
    return found;
  };
}

function namesOf({ name, aliases = [] }: Topic): string[] {
  return [name, ...aliases];
}

/** The topics whose name may be part of a longer word of the text, as "Zahnarzt" is of "Zahnarzttermin". */
export function topicsInCompounds(text: string, topics: readonly Topic[]): Topic[] {
  const lower = text.toLowerCase();
  const isPart = (name: string): boolean =>
    name.length >= SHORTEST_COMPOUND_PART && lower.includes(normalised(name).toLowerCase());
  return topics.filter((topic) => namesOf(topic).some(isPart));
}
