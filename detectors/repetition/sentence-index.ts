import type { Passage } from "./passage.js";
import type { Sentence } from "./reading.js";

// Up to this many sentences, trying each is cheaper than building an index.
const FEW_SENTENCES = 12;
// A word in more sentences than this says little about which one is meant.
const MOST_POSTINGS = 16;
const MOST_CANDIDATES = 4;

function couldMatch(a: Passage, b: Passage): boolean {
  const smaller = a.content.size < b.content.size ? a.content : b.content;
  const larger = smaller === a.content ? b.content : a.content;
  if (smaller.size === 0) return larger.size <= 1;
  let shared = 0;
  for (const key of smaller) if (larger.has(key)) shared++;
  return shared >= Math.min(smaller.size / 2, 4);
}

/** Finds the sentences of a message that are worth comparing with a passage, in time that does not grow with it. */
export class SentenceIndex {
  readonly #sentences: readonly Sentence[];
  #postings: Map<string, Sentence[]> | undefined;

  constructor(sentences: readonly Sentence[]) {
    this.#sentences = sentences;
  }

  /** Only sentences that start before the position `before` are returned. */
  candidates(passage: Passage, before: number = Number.POSITIVE_INFINITY): Sentence[] {
    const pool = this.#sentences.length > FEW_SENTENCES ? this.#likeliest(passage, before) : this.#sentences;
    return pool.filter((sentence) => sentence.start < before && couldMatch(sentence, passage));
  }

  #likeliest(passage: Passage, before: number): Sentence[] {
    this.#postings ??= postingsOf(this.#sentences);
    const votes = new Map<Sentence, number>();
    for (const key of [passage.wording, ...passage.content]) {
      const vote = key === passage.wording ? passage.tokens.length : 1;
      for (const sentence of this.#postings.get(key) ?? []) {
        if (sentence.start < before) votes.set(sentence, (votes.get(sentence) ?? 0) + vote);
      }
    }
    return [...votes]
      .filter(([, count]) => count >= Math.min(2, passage.content.size))
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_CANDIDATES)
      .map(([sentence]) => sentence);
  }
}

function postingsOf(sentences: readonly Sentence[]): Map<string, Sentence[]> {
  const postings = new Map<string, Sentence[]>();
  for (const sentence of sentences) {
    for (const key of [sentence.wording, ...sentence.content]) {
      const known = postings.get(key);
      if (!known) postings.set(key, [sentence]);
      else if (known.length < MOST_POSTINGS) known.push(sentence);
    }
  }
  return postings;
}
