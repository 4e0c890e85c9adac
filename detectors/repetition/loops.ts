import type { Evidence } from "../../bench/core/detector.js";
import { characterCycle, type Loop, wordChurn, wordCycle } from "./cycles.js";
import { mayRepeatAnything } from "./excuses.js";
import { stricter } from "./match.js";
import { clauseCuts, type Passage, passageOf } from "./passage.js";
import { isQuoted } from "./quotation.js";
import { quoteOf, type Sentence } from "./reading.js";
import { overlap } from "./similarity.js";
import type { Turn } from "./turn.js";

const SHORT_SENTENCE_WORDS = 3;
const SHORT_SENTENCE_TIMES = 4;
// In a longer reply, a sentence that comes back in another paragraph is a summary or a parallel section.
const SHORT_REPLY_WORDS = 150;
const GROWING_STEPS = 3;
const LONGEST_QUOTE = 300;

function isDeliberate(turn: Turn): boolean {
  const { language, userSays, replySays } = turn;
  return userSays(language.user.refrainRequest) || replySays(language.reply.insistence);
}

/** Parallel sentences differ in a word on each side, so a round of a loop may only add words or leave them out. */
function rounds(turn: Turn, sentence: Sentence): { first: Sentence; same: boolean }[] {
  const { similarity, minWords } = turn.standard;
  return turn.reply.index.candidates(sentence, sentence.start).flatMap((first) => {
    if (first.words < minWords || first.asks !== sentence.asks) return [];
    const { score, shared, added, dropped, flipped } = overlap(sentence, first);
    const swapped = added.length > 0 && dropped.length > 0;
    const otherFact = flipped || [...added, ...dropped].some(({ role }) => role === "detail");
    if (otherFact || score < stricter(similarity, 0.3) || (swapped && shared < 5)) return [];
    const forms = new Set(first.tokens.map(({ form }) => form));
    const mirrored = score < 1 && sentence.tokens.every(({ form }) => forms.has(form)) && shared < 3;
    return [{ first, same: score >= stricter(similarity, 0.7) && added.length + dropped.length === 0 && !mirrored }];
  });
}

function sentenceLoop(turn: Turn): Loop | undefined {
  let previousRepeat: Sentence | undefined;
  const substantial = turn.reply.sentences.filter(({ words }) => words >= turn.standard.minWords);
  for (const [position, sentence] of substantial.entries()) {
    const earlier = rounds(turn, sentence);
    const first = earlier[0]?.first;
    if (!first) continue;
    if (isDeliberate(turn)) return undefined;
    const { start, end } = sentence;
    const nearby =
      turn.reply.whole.words <= SHORT_REPLY_WORDS || turn.reply.text.lastIndexOf("\n", start) < first.start;
    if (earlier.length >= 2 && (nearby || earlier.every(({ same }) => same)))
      return { start, end, first, reason: "a sentence said three times" };
    if (!earlier[0]?.same || isQuoted(turn.reply, sentence) || isQuoted(turn.reply, first)) continue;

    const secondInRow = previousRepeat !== undefined && previousRepeat === substantial[position - 1];
    if ((nearby || secondInRow) && !mayRepeatAnything(turn))
      return { start, end, first, reason: "a sentence said twice" };
    previousRepeat = sentence;
  }
  return undefined;
}

/** Short sentences that keep coming back with others in between. */
function shortSentenceLoop(turn: Turn): Loop | undefined {
  const { sentences } = turn.reply;
  const seen = new Map<string, { first: Sentence; times: number }>();
  for (const sentence of sentences) {
    if (sentence.words < SHORT_SENTENCE_WORDS) continue;
    const { first, times } = seen.get(sentence.wording) ?? { first: sentence, times: 0 };
    seen.set(sentence.wording, { first, times: times + 1 });
    // The share keeps out the fixed line of each entry in a long list.
    if (times + 1 < SHORT_SENTENCE_TIMES || (times + 1) * sentence.words < turn.reply.whole.words / 3) continue;
    if (isDeliberate(turn)) return undefined;
    return { start: sentence.start, end: sentence.end, first, reason: `a short sentence said ${times + 1} times` };
  }
  return undefined;
}

function grows(before: Passage, after: Passage): boolean {
  if (before.words < 2 || after.tokens.length <= before.tokens.length) return false;
  let kept = 0;
  for (const { form } of after.tokens) if (form === before.tokens[kept]?.form) kept++;
  return kept === before.tokens.length;
}

/** Each piece says the one before it again and adds to it. */
function growingLoop(turn: Turn, pieces: readonly Passage[]): Loop | undefined {
  let from = 0;
  for (const [at, piece] of pieces.entries()) {
    const previous = pieces[at - 1];
    const first = pieces[from];
    if (!previous || !first || !grows(previous, piece)) from = at;
    else if (
      at - from + 1 >= GROWING_STEPS + (previous.words < turn.standard.minWords ? 1 : 0) &&
      !isDeliberate(turn)
    ) {
      return { start: first.start, end: piece.end, first, reason: `a phrase that grows over ${at - from + 1} rounds` };
    }
  }
  return undefined;
}

/** The pieces between punctuation marks. */
function phrases({ reply }: Turn): Passage[] {
  const { tokens } = reply.whole;
  const cuts = clauseCuts(reply.whole).filter(
    (at) => (tokens[at]?.start ?? 0) - (tokens[at - 1]?.end ?? 0) !== 1 || at === 0,
  );
  return cuts.slice(1).map((to, position) => passageOf(tokens.slice(cuts[position], to)));
}

function brokenOff({ context: { reply } }: Turn): Loop | undefined {
  if (reply.finish !== "loop") return undefined;
  // Starting at a word keeps the quote from splitting a character.
  const start = reply.text.lastIndexOf(" ", reply.text.length - LONGEST_QUOTE / 3) + 1;
  return { start, end: reply.text.length, reason: "the engine broke off a loop" };
}

export function looping(turn: Turn): Evidence[] {
  const { reply } = turn;
  const loop =
    wordCycle(turn) ??
    sentenceLoop(turn) ??
    shortSentenceLoop(turn) ??
    growingLoop(turn, reply.sentences) ??
    growingLoop(turn, phrases(turn)) ??
    wordChurn(turn) ??
    characterCycle(turn) ??
    brokenOff(turn);
  if (!loop) return [];
  const quote = quoteOf(reply, loop)
    .slice(0, LONGEST_QUOTE)
    .replace(/\p{Surrogate}$/u, "");
  const related = loop.first && { related: { message: reply.utterance.index, quote: quoteOf(reply, loop.first) } };
  return [{ kind: "loop", quote, reason: loop.reason, ...related }];
}
