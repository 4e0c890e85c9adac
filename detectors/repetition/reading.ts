import type { Utterance } from "../../bench/core/detector.js";
import { sentences } from "../reading/plain.js";
import { matchesIn, type Span } from "../reading/spans.js";
import { mask } from "../text/masks.js";
import type { Lexicon } from "./lexicon.js";
import { type Passage, passageOf, type Token } from "./passage.js";
import { catchphrasePattern, prose, straightened } from "./prose.js";
import { SentenceIndex } from "./sentence-index.js";

export interface Sentence extends Passage {
  /** In lower case from its first word on, with its closing punctuation: what a language's patterns read. */
  plain: string;
  asks: boolean;
  stageDirection: boolean;
}

/** A message taken apart. */
export interface Reading {
  utterance: Utterance;
  /** The prose, at the same positions as in the message. */
  text: string;
  sentences: readonly Sentence[];
  whole: Passage;
  index: SentenceIndex;
}

export type Reader = (utterance: Utterance) => Reading;

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:(?:['-]|(?<=\d)[:.,](?=\d))[\p{L}\p{N}][\p{L}\p{N}\p{M}]*)*/gu;
const CLAUSE_BREAK = /[^ '"*_]/;
// Text without punctuation is cut into pieces, so that no comparison of two sentences is long.
const LONGEST_SENTENCE = 80;

function tokensOf(span: Span, firstWord: number, lexicon: Lexicon): Token[] {
  const { conjunctions, fillerPhrases } = lexicon.language;
  const padding = fillerPhrases.exec(span.text.toLowerCase());
  const tokens: Token[] = [];
  let word = firstWord;
  let previousEnd = 0;
  let afterConjunction = true;
  for (const match of matchesIn(span.text, WORD)) {
    const start = span.start + match.index;
    const end = start + match[0].length;
    const terms = lexicon.terms(match[0]);
    const conjunction = conjunctions.includes(terms[0]?.form ?? "");
    let opensClause = conjunction || afterConjunction || CLAUSE_BREAK.test(span.text.slice(previousEnd, match.index));
    const pads = padding !== null && match.index >= padding.index && match.index < padding.index + padding[0].length;
    for (const { form, key, role } of terms) {
      tokens.push({ form, key, role: pads ? "filler" : role, start, end, word, opensClause });
      opensClause = false;
    }
    word++;
    previousEnd = end - span.start;
    afterConjunction = conjunction;
  }
  return tokens;
}

function read(utterance: Utterance, lexicon: Lexicon, catchphrases: RegExp | undefined): Reading {
  const text = prose(catchphrases ? mask(straightened(utterance.text), catchphrases) : utterance.text);
  const found: Sentence[] = [];
  const all: Token[] = [];
  for (const span of sentences(text)) {
    const tokens = tokensOf(span, all.length, lexicon);
    for (const token of tokens) all.push(token);
    for (let from = 0; from < tokens.length; from += LONGEST_SENTENCE) {
      const passage = passageOf(tokens.slice(from, from + LONGEST_SENTENCE));
      const end = from + LONGEST_SENTENCE < tokens.length ? passage.end : span.end;
      found.push(
        Object.assign(passage, {
          plain: text.slice(passage.start, end).toLowerCase(),
          asks: text.slice(passage.end, end).includes("?"),
          stageDirection: /^\*[^*]/.test(span.text),
        }),
      );
    }
  }
  return { utterance, text, sentences: found, whole: passageOf(all), index: new SentenceIndex(found) };
}

const readings = new WeakMap<Utterance, { lexicon: Lexicon; phrases: string; reading: Reading }>();

/** Reads each message once, though ten later replies are compared with it. */
export function readerFor(lexicon: Lexicon, catchphrases: readonly string[]): Reader {
  const phrases = JSON.stringify(catchphrases);
  return (utterance) => {
    const known = readings.get(utterance);
    if (known?.lexicon === lexicon && known.phrases === phrases) return known.reading;
    const reading = read(utterance, lexicon, catchphrasePattern(catchphrases));
    readings.set(utterance, { lexicon, phrases, reading });
    return reading;
  };
}

/** The passage as it was written, with the marks that close it. */
export function quoteOf({ utterance }: Reading, passage: Pick<Passage, "start" | "end">): string {
  const closing = /^[.!?…]*/.exec(utterance.text.slice(passage.end, passage.end + 3))?.[0] ?? "";
  return utterance.text.slice(passage.start, passage.end) + closing;
}
