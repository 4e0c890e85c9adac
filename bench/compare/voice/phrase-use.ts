import { countBy, remembered, unique } from "../../core/collections.js";
import { lowerWords } from "../../core/text.js";
import { reused } from "../../reuse/shelves.js";
import type { Example, VoicePhrase } from "../comparison.js";
import type { Pair, PairValues } from "../pairs.js";
import { type Spoken, wordingOf } from "./spoken.js";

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

/** Each as its words with one space between them. */
const clausesIn = (text: string): string[] =>
  text
    .replace(LIST_NUMBER, "")
    .split(/[.!?…,;:\n*]+/)
    .map((clause) => lowerWords(clause).join(" "))
    .filter(Boolean);

function phrasesOf(clauses: readonly string[], { kind, words: size }: Shape): string[] {
  if (kind === "opener") return clauses.slice(0, 1).map((clause) => clause.split(" ").slice(0, size).join(" "));
  if (kind === "closer") return clauses.slice(-1).map((clause) => clause.split(" ").slice(-size).join(" "));
  const phrases = new Set<string>();
  for (const clause of clauses) {
    const words = clause.split(" ");
    for (let end = size; end <= words.length; end++) phrases.add(words.slice(end - size, end).join(" "));
  }
  return [...phrases];
}

export const phrasesIn = (text: string, shape: Shape): string[] => phrasesOf(clausesIn(text), shape);

/** Of both sides of a pair, the clauses of each reply. Undefined for a pair that does not count. */
type PairClauses = string[][][] | undefined;

function mostUsed(pairs: readonly PairClauses[], shape: Shape, count: number): Pick<PhraseUse, "text" | "values">[] {
  const counted = pairs.map((sides) =>
    sides?.map((replies) => ({
      uses: countBy(replies.flatMap((clauses) => phrasesOf(clauses, shape))),
      replies: replies.length,
    })),
  );
  const totals = new Map<string, { text: string; conversations: number; use: number; pair: number; share: number }>();
  for (const [pair, sides = []] of counted.entries()) {
    for (const { uses, replies } of sides) {
      for (const [text, times] of uses) {
        const total = remembered(totals, text, () => ({ text, conversations: 0, use: 0, pair, share: 0 }));
        if (total.pair !== pair) Object.assign(total, { pair, use: total.use + total.share, share: 0 });
        total.share = Math.max(total.share, times / replies);
        total.conversations++;
      }
    }
  }
  const valuesOf = (text: string): PairValues[] =>
    counted.map((sides) => {
      const [before = 0, after = 0] = sides?.map(({ uses, replies }) => (uses.get(text) ?? 0) / replies) ?? [];
      return sides && [before, after];
    });
  // One conversation's loop is no habit of the character.
  return [...totals.values()]
    .filter(({ conversations }) => conversations > 1)
    .sort((a, b) => b.use + b.share - (a.use + a.share))
    .slice(0, count)
    .map(({ text }) => ({ text, values: valuesOf(text) }));
}

/**
 * For each language and shape, the given number of phrases that are used most, by the larger share in each pair. That
 * lets in a phrase which only one run uses, and is blind to which run that is, as a test on them needs.
 */
export function commonPhrases(pairs: readonly Pair<Spoken>[], shapes: readonly [Shape, number][]): PhraseUse[] {
  const wording = pairs.map(({ language, baseline, candidate }) => [
    language,
    wordingOf(baseline),
    wordingOf(candidate),
  ]);
  return reused(["phrases", shapes, wording], () =>
    unique(pairs.map(({ language }) => language)).flatMap((language) => {
      const clauses = pairs.map(({ language: own, baseline, candidate }) =>
        own === language && baseline.replies.length > 0 && candidate.replies.length > 0
          ? [baseline, candidate].map(({ replies }) => replies.map(({ text }) => clausesIn(text)))
          : undefined,
      );
      return shapes.flatMap(([shape, count]) =>
        mostUsed(clauses, shape, count).map((phrase) => ({ ...shape, language, ...phrase })),
      );
    }),
  );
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
