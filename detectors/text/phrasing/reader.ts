import { remembered } from "../../../bench/core/collections.js";
import type { Utterance } from "../../../bench/core/detector.js";
import { cachedByText } from "../../reading/cached.js";
import type { Dialect } from "./dialect.js";
import { type Match, PhraseMatcher } from "./matcher.js";
import { ownWords } from "./own-words.js";
import { sentenceAt, type Wording, wordingOf } from "./wording.js";

const MENTION_REACH = 160;
const LONGEST_QUOTE = 200;

interface SentenceMatch extends Match {
  sentence: number;
}

/** Finds phrase patterns in the messages of one language. Its caches never change an answer. */
export class PhraseReader {
  // A matcher weighs a text against every pattern that it knows, so each kind of text has its own.
  private readonly matcher: PhraseMatcher;
  private readonly earlierMatcher: PhraseMatcher;
  private readonly mentionMatcher: PhraseMatcher;
  private readonly heard = new WeakMap<Utterance, { lines: string; answers: Map<string, boolean> }>();

  constructor(readonly dialect: Dialect) {
    this.matcher = new PhraseMatcher(dialect);
    this.earlierMatcher = new PhraseMatcher(dialect);
    this.mentionMatcher = new PhraseMatcher(dialect);
  }

  /** What a reply says in its own voice. */
  readonly read: (text: string) => Wording = cachedByText((text) =>
    wordingOf(ownWords(text, this.dialect), this.dialect),
  );

  has(lines: string, pattern: string): boolean {
    return this.matcher.has(lines, pattern);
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
    const { lines, answers } = remembered(this.heard, utterance, () => ({
      lines: wordingOf(utterance.text, this.dialect).text,
      answers: new Map<string, boolean>(),
    }));
    return remembered(answers, pattern, () => this.earlierMatcher.has(lines, pattern));
  }

  /** The numbers of the sentences that hold the pattern. */
  where(wording: Wording, pattern: string): Set<number> {
    return new Set(this.firstInEachSentence(wording, pattern).map(({ sentence }) => sentence));
  }

  /** The numbers of the sentences that use the pattern, rather than report or disown it. */
  uses(wording: Wording, pattern: string): number[] {
    const used: number[] = [];
    for (const match of this.firstInEachSentence(wording, pattern))
      if (!this.isMentioned(wording, match)) used.push(match.sentence);
    return used;
  }

  private isMentioned({ text, starts }: Wording, { sentence, start, end }: SentenceMatch): boolean {
    const before = text.slice(Math.max(starts[sentence] ?? 0, start - MENTION_REACH), start + 1);
    const after = text.slice(end - 1, Math.min(starts[sentence + 1] ?? text.length, end + MENTION_REACH));
    const { mentionBefore, mentionAfter } = this.dialect;
    return this.mentionMatcher.has(before, mentionBefore) || this.mentionMatcher.has(after, mentionAfter);
  }

  private firstInEachSentence(wording: Wording, pattern: string): SentenceMatch[] {
    const next = this.matcher.cursor(wording.text, pattern);
    const found: SentenceMatch[] = [];
    for (let match = next?.(0); match; ) {
      const sentence = sentenceAt(wording, match.start);
      found.push({ start: match.start, end: match.end, sentence });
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
