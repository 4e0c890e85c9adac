import { countBy, unique } from "../../core/collections.js";
import { lowerWords } from "../../core/text.js";
import { sum } from "../../stats/summary.js";
import type { Example, VoicePhrase } from "../comparison.js";
import type { Pair, PairValues } from "../pairs.js";
import type { Spoken } from "./spoken.js";

/** Where a phrase stands in a reply, and how many words it has at most. */
export interface Shape {
  kind: VoicePhrase["kind"];
  words: number;
}

export interface PhraseUse extends Shape {
  language: string;
  text: string;
  /** Per pair, the shares of the replies that hold it. */
  values: PairValues[];
}

const LIST_NUMBER = /^[ \t]*\d+[.)] /gm;

export function phrasesIn(text: string, { kind, words: size }: Shape): string[] {
  const clauses = text
    .replace(LIST_NUMBER, "")
    .split(/[.!?…,;:\n*]+/)
    .map(lowerWords)
    .filter((words) => words.length > 0);
  if (kind === "opener") return clauses.slice(0, 1).map((words) => words.slice(0, size).join(" "));
  if (kind === "closer") return clauses.slice(-1).map((words) => words.slice(-size).join(" "));
  return unique(
    clauses.flatMap((words) => words.slice(size - 1).map((_, start) => words.slice(start, start + size).join(" "))),
  );
}

/**
 * The phrases of one shape that are used most, by the larger share in each pair. That lets in a phrase which only one
 * run uses, and is blind to which run that is, as a test on them needs.
 */
export function commonPhrases(
  pairs: readonly Pair<Spoken>[],
  language: string,
  shape: Shape,
  count: number,
): PhraseUse[] {
  const counted = pairs.map(({ language: own, baseline, candidate }) =>
    own === language && baseline.replies.length > 0 && candidate.replies.length > 0
      ? [baseline, candidate].map(({ replies }) => ({
          uses: countBy(replies.flatMap(({ text }) => phrasesIn(text, shape))),
          replies: replies.length,
        }))
      : undefined,
  );
  const valuesOf = (text: string): PairValues[] =>
    counted.map((sides) => {
      const [before = 0, after = 0] = sides?.map(({ uses, replies }) => (uses.get(text) ?? 0) / replies) ?? [];
      return sides && [before, after];
    });
  // One conversation's loop is no habit of the character.
  const spread = countBy(counted.flatMap((sides = []) => sides.flatMap(({ uses }) => [...uses.keys()])));
  return [...spread]
    .filter(([, conversations]) => conversations > 1)
    .map(([text]) => ({ text, use: sum(valuesOf(text).map((pair) => Math.max(...(pair ?? [0])))) }))
    .sort((a, b) => b.use - a.use)
    .slice(0, count)
    .map(({ text }) => ({ ...shape, language, text, values: valuesOf(text) }));
}

/** A sentence that holds the phrase, from each of the first conversations that use it. */
export function phraseExamples(
  pairs: readonly Pair<Spoken>[],
  side: Example["side"],
  phrase: PhraseUse,
  count: number,
): Example[] {
  const examples: Example[] = [];
  for (const [index, pair] of pairs.entries()) {
    if (examples.length === count) break;
    if (!phrase.values[index]?.[side === "baseline" ? 0 : 1]) continue;
    const reply = pair[side].replies.find(({ text }) => phrasesIn(text, phrase).includes(phrase.text));
    const quote = reply?.text.split(/(?<=[.!?])\s+/).find((sentence) => holds(sentence, phrase.text));
    if (reply) examples.push({ side, transcript: pair[side].id, message: reply.index, quote: quote ?? reply.text });
  }
  return examples;
}

export const holds = (text: string, phrase: string): boolean =>
  ` ${lowerWords(text).join(" ")} `.includes(` ${phrase} `);
