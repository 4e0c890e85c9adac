import type { Utterance } from "../../../bench/core/detector.js";
import type { Dialect } from "./dialect.js";
import { ownWords } from "./own-words.js";
import { compiled } from "./pattern.js";
import { sentenceAt, type Wording, wordingOf } from "./wording.js";

const MENTION_REACH = 160;
const LONGEST_QUOTE = 200;

/** Finds phrase patterns in the messages of one language. Its caches never change an answer. */
export class PhraseReader {
  private readonly patterns = new Map<string, RegExp>();
  private readonly heard = new WeakMap<Utterance, { wording: Wording; answers: Map<string, boolean> }>();

  constructor(readonly dialect: Dialect) {}

  /** What a reply says in its own voice. */
  read(text: string): Wording {
    return wordingOf(ownWords(text, this.dialect), this.dialect);
  }

  has(lines: string, pattern: string): boolean {
    return lines.search(this.regExp(pattern)) >= 0;
  }

  count(lines: string, pattern: string): number {
    return lines.match(this.regExp(pattern))?.length ?? 0;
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
    const regExp = this.regExp(pattern);
    const found = new Set<number>();
    regExp.lastIndex = 0;
    for (let match = regExp.exec(wording.text); match; match = regExp.exec(wording.text)) {
      const sentence = sentenceAt(wording, match.index);
      found.add(sentence);
      regExp.lastIndex = wording.starts[sentence + 1] ?? wording.text.length;
    }
    return found;
  }

  /** The numbers of the sentences that use the pattern, rather than report or disown it. */
  uses(wording: Wording, pattern: string): number[] {
    const { text, starts } = wording;
    const regExp = this.regExp(pattern);
    const found: number[] = [];
    regExp.lastIndex = 0;
    for (let match = regExp.exec(text); match; match = regExp.exec(text)) {
      const sentence = sentenceAt(wording, match.index);
      const [end, lineEnd] = [regExp.lastIndex, starts[sentence + 1] ?? text.length];
      const before = text.slice(Math.max(starts[sentence] ?? 0, match.index - MENTION_REACH), match.index + 1);
      const after = text.slice(end - 1, Math.min(lineEnd, end + MENTION_REACH));
      if (!this.has(before, this.dialect.mentionBefore) && !this.has(after, this.dialect.mentionAfter)) {
        found.push(sentence);
      }
      regExp.lastIndex = lineEnd;
    }
    return found;
  }

  private regExp(pattern: string): RegExp {
    const regExp = this.patterns.get(pattern) ?? compiled(pattern, this.dialect);
    this.patterns.set(pattern, regExp);
    return regExp;
  }
}

/** A verbatim piece of the text, cut to a length that can be read at a glance. */
export function quoteOf(text: string, start: number = 0, end: number = text.length): string {
  return text
    .slice(start, Math.min(end, start + LONGEST_QUOTE))
    .replace(/[\uD800-\uDBFF]$/, "")
    .trim();
}
