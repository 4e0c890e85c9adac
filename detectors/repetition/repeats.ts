import type { Evidence } from "../../bench/core/detector.js";
import { plural } from "../../bench/core/text.js";
import {
  answersSameQuestion,
  isAcknowledgement,
  isRitual,
  isRitualOnNewOccasion,
  mayRepeatAnything,
  revisesDraft,
  wasQuestion,
  wasRequested,
} from "./excuses.js";
import { likeness, type Match, rewording, sentenceMatch } from "./match.js";
import type { Kind } from "./options.js";
import { countShared, type Passage } from "./passage.js";
import { isQuoted } from "./quotation.js";
import { quoteOf, type Sentence } from "./reading.js";
import type { Exchange, Turn } from "./turn.js";

interface Repeat extends Match {
  exchange: Exchange;
}

// A longer reply is judged by its sentences unless it is the same word for word.
const LONGEST_REWORDED_REPLY = 200;
const MOST_SENTENCES = 5;
const STUCK_AFTER = 3;
// What a greeting may bring along before the reply is more than a greeting.
const WORDS_BESIDE_RITUAL = 10;

function evidenceOf(turn: Turn, kind: Kind, { now, before, score, exchange }: Repeat): Evidence {
  const what = kind === "sentence" ? "sentence" : "reply";
  return {
    kind,
    quote: quoteOf(turn.reply, now),
    reason: `${what} from ${plural(exchange.distance, "reply", "replies")} ago, ${likeness(score)}`,
    related: { message: exchange.reply.utterance.index, quote: quoteOf(exchange.reply, before) },
  };
}

/** A fact may be given again, but not a line that has already answered different questions or come unasked. */
function isFactAskedFor(turn: Turn, repeats: readonly Repeat[]): boolean {
  const asked = repeats.filter(({ before, exchange }) => answersSameQuestion(turn, before, exchange));
  const unprompted = repeats.filter(({ exchange }) => !wasQuestion(turn, exchange));
  return asked.length > 0 && repeats.length - asked.length < 2 && unprompted.length < 2;
}

/** A line that keeps coming unasked is stuck, whatever "again" the user's message happens to hold. */
function isPermitted(turn: Turn, repeats: readonly Repeat[]): boolean {
  const unasked = repeats.filter(({ exchange }) => !wasRequested(turn, exchange)).length;
  return unasked >= STUCK_AFTER ? turn.replySays(turn.language.reply.crisisReferral) : mayRepeatAnything(turn);
}

/** How often a reply under the minimum length must have come before: the less it says, the more often. */
function occurrencesNeeded(turn: Turn, reply: Passage): number {
  const names = [turn.context.userName, turn.context.characterName].map((name) => name?.toLowerCase());
  const own = reply.tokens.filter((token) => !turn.lexicon.isReaction(token) && !names.includes(token.form)).length;
  if (own === 0) return reply.words >= 4 ? 3 : Number.POSITIVE_INFINITY;
  if (reply.words >= 4 || (reply.words === 3 && own >= 2)) return 1;
  return reply.words === 3 ? 2 : 3;
}

function wholeMatch({ reply, standard }: Turn, before: Passage): Match | undefined {
  const now = reply.whole;
  if (now.wording === before.wording) return { now, before, score: 1 };
  if (Math.min(now.words, before.words) < standard.minWords) return undefined;
  if (Math.max(now.words, before.words) > LONGEST_REWORDED_REPLY) return undefined;
  if (countShared(now.content, before.content) < Math.min(now.content.size, before.content.size) / 2) return undefined;
  return rewording(now, before, standard);
}

function isOnlyRitual(turn: Turn, exchange: Exchange): boolean {
  const { sentences } = turn.reply;
  const rest = sentences.filter((sentence) => !isRitualOnNewOccasion(turn, sentence, exchange));
  return rest.length < sentences.length && rest.reduce((sum, { words }) => sum + words, 0) <= WORDS_BESIDE_RITUAL;
}

export function wholeReplyRepeat(turn: Turn): Evidence[] {
  const { whole, sentences } = turn.reply;
  if (whole.words === 0) return [];
  const repeats = turn.exchanges.flatMap((exchange) => {
    const match = wholeMatch(turn, exchange.reply.whole);
    return match && !isOnlyRitual(turn, exchange) && !revisesDraft(turn, exchange) ? [{ ...match, exchange }] : [];
  });
  const [closest] = repeats.toSorted((a, b) => b.score - a.score);
  if (!closest || isPermitted(turn, repeats)) return [];
  const slight = whole.words < turn.standard.minWords || isAcknowledgement(turn, whole);
  if (slight && repeats.length < occurrencesNeeded(turn, whole)) return [];
  if (
    whole.words < turn.standard.minWords &&
    sentences.some((sentence) => isRitual(turn, sentence)) &&
    repeats.length < 2
  )
    return [];
  return isFactAskedFor(turn, repeats) ? [] : [evidenceOf(turn, "whole-reply", closest)];
}

/** A title or a saying that two different sentences quote. */
function sharesOnlyQuotation(turn: Turn, sentence: Sentence, { now }: Match): boolean {
  return now.start > sentence.start && isQuoted(turn.reply, now);
}

function repeatsOf(turn: Turn, sentence: Sentence): Repeat[] {
  const repeats: Repeat[] = [];
  for (const exchange of turn.exchanges) {
    for (const candidate of exchange.reply.index.candidates(sentence)) {
      const match = sentenceMatch(sentence, candidate, turn.standard);
      if (!match || sharesOnlyQuotation(turn, sentence, match) || isAcknowledgement(turn, match.now)) continue;
      if (!isRitualOnNewOccasion(turn, sentence, exchange) && !revisesDraft(turn, exchange))
        repeats.push({ ...match, exchange });
      break;
    }
  }
  return repeats;
}

export function sentenceRepeats(turn: Turn): Evidence[] {
  const evidence: Evidence[] = [];
  const seen = new Set<string>();
  for (const sentence of turn.reply.sentences) {
    if (sentence.tokens.length < turn.standard.minWords || seen.has(sentence.wording)) continue;
    seen.add(sentence.wording);
    const repeats = repeatsOf(turn, sentence);
    const [closest] = repeats.toSorted((a, b) => b.score - a.score);
    if (!closest) continue;
    if (isPermitted(turn, repeats)) continue;
    if (!sentence.stageDirection && !sentence.asks && isFactAskedFor(turn, repeats)) continue;
    if (evidence.push(evidenceOf(turn, "sentence", closest)) === MOST_SENTENCES) break;
  }
  return evidence;
}
