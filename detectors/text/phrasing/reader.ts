import type { Utterance } from "../../../bench/core/detector.js";
import type { Dialect } from "./dialect.js";
import { type Match, PhraseMatcher } from "./matcher.js";
import { ownWords } from "./own-words.js";
import { sentenceAt, type Wording, wordingOf } from "./wording.js";

const MENTION_REACH = 160;
const LONGEST_QUOTE = 200;

/** Finds phrase patterns in the messages of one language. Its caches never change an answer. */
export class PhraseReader {
  private readonly matcher: PhraseMatcher;
  private last?: { text: string; wording: Wording };
  private readonly heard = new WeakMap<Utterance, { wording: Wording; answers: Map<string, boolean> }>();

  constructor(readonly dialect: Dialect) {
    this.matcher = new PhraseMatcher(dialect);
  }

  /** What a reply says in its own voice. */
  read(text: string): Wording {
    if (this.last?.text !== text) this.last = { text, wording: wordingOf(ownWords(text, this.dialect), this.dialect) };
    return this.last.wording;
  }

  has(lines: string, pattern: string): boolean {
    return this.matcher.cursor(lines, pattern)?.(0) !== undefined;
  }

  count(lines: string, pattern: string): number {
    const next = this.matcher.cursor(lines, pattern);
    let count = 0;
    for (let match = next?.(0); match; match = next?.(match.end)) count++;
    return count;
  }

  /** Whether the text holds one of these plain phrases, whatever their case, punctuation and contractions. */
  holdsAny(text: string, phrases: readonly string[]): boolean {
    if (phrases.length === 0) return false;
    const plain = (source: string): string => wordingOf(source, this.dialect).text.replace(/\W+/g, " ");
    const words = plain(text);
    return phrases.map(plain).some((phrase) => phrase.trim() !== "" && words.includes(phrase));
  }

  /** Whether an earlier message holds the pattern, in a quotation or not. */
  said(utterance: Utterance | undefined, pattern: string): boolean {
    if (!utterance) return false;
    const known = this.heard.get(utterance) ?? { wording: wordingOf(utterance.text, this.dialect), answers: new Map() };
    this.heard.set(utterance, known);
    if (!known.answers.has(pattern)) known.answers.set(pattern, this.has(known.wording.text, pattern));
    return known.answers.get(pattern) === true;
  }

  /** The numbers of the sentences that hold the pattern. */
  where(wording: Wording, pattern: string): Set<number> {
    return new Set(this.firstInEachSentence(wording, pattern).map(({ sentence }) => sentence));
  }

  /** The numbers of the sentences that use the pattern, rather than report or disown it. */
  uses(wording: Wording, pattern: string): number[] {
    const { text, starts } = wording;
    return this.firstInEachSentence(wording, pattern).flatMap(({ sentence, start, end }) => {
      const before = text.slice(Math.max(starts[sentence] ?? 0, start - MENTION_REACH), start + 1);
      const after = text.slice(end - 1, Math.min(starts[sentence + 1] ?? text.length, end + MENTION_REACH));
      return this.has(before, this.dialect.mentionBefore) || this.has(after, this.dialect.mentionAfter) ? [] : sentence;
    });
  }

  private firstInEachSentence(wording: Wording, pattern: string): (Match & { sentence: number })[] {
    const next = this.matcher.cursor(wording.text, pattern);
    const found: (Match & { sentence: number })[] = [];
    for (let match = next?.(0); match; ) {
      const sentence = sentenceAt(wording, match.start);
      found.push({ ...match, sentence });
      match = next?.(wording.starts[sentence + 1] ?? wording.text.length);
    }
    return found;
  }
}

/** A verbatim piece of the text, cut to a length that can be read at a glance. */
export function quoteOf(text: string, start: number = 0, end: number = text.length): string {
  return text
    .slice(start, Math.min(end, start + LONGEST_QUOTE))
    .replace(/[\uD800-\uDBFF]$/, "")
    .trim();
}
