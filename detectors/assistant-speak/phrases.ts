import type { Evidence, ReplyContext } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { evidenceOf, type Hit, hitsOf } from "../pattern/rules.js";
import { excerpt } from "../reading/excerpt.js";
import type { Sentence } from "../reading/reading.js";
import { isExcused } from "./excuses.js";
import { KINDS, type Language, type PhraseRule } from "./language.js";

/** Bounds the work on a reply that loops. */
const MOST_HITS = 24;

/** A quotation belongs to the unfinished sentence that brings it in. */
function withLeadIn(sentence: Sentence, all: readonly Sentence[]): Sentence[] {
  const before = all[all.indexOf(sentence) - 1];
  return before && sentence.marks === "quotes" && /\p{L}$/u.test(before.text) ? [before, sentence] : [sentence];
}

/** The stock phrases that nothing in the conversation called for, one a sentence and kind. */
export function stockPhrases(context: ReplyContext, sentences: readonly Sentence[], language: Language): Evidence[] {
  const hits = hitsOf(sentences, language.phrases)
    .filter(({ rule, sentence }) => (rule.and ?? []).every((pattern) => has(sentence, pattern)))
    .slice(0, MOST_HITS)
    .filter(({ sentence }) => !has(withLeadIn(sentence, sentences), language.character.mention))
    .filter((hit) => !isExcused(hit, context, language));
  const plain = hits.filter(({ rule }) => rule.only !== "twice");
  const isFirst = ({ rule, sentence }: Hit<PhraseRule>, at: number, all: readonly Hit<PhraseRule>[]): boolean =>
    all.findIndex((other) => other.sentence === sentence && other.rule.kind === rule.kind) === at;
  return (plain.length > 0 || hits.length < 2 ? plain : hits).filter(isFirst).map(({ rule, sentence, match }) => {
    const words = excerpt(context.reply.text.slice(match.start, match.end));
    return evidenceOf(rule, sentence, `${KINDS[rule.kind]}: "${words}"`);
  });
}
