import type { Evidence, ReplyContext } from "../../bench/core/detector.js";
import { find, has } from "../pattern/match.js";
import { evidenceOf, type Hit } from "../pattern/rules.js";
import { excerpt } from "../reading/excerpt.js";
import { read } from "../reading/read.js";
import { isExcused } from "./excuses.js";
import { KINDS, type Language, type PhraseRule } from "./language.js";

/** Bounds the work on a reply that loops. */
const MOST_HITS = 24;

/** The phrase is a sign in capitals, or is talked about in its sentence or in the one that brings in its quotation. */
function isMentioned({ sentence, match }: Hit<PhraseRule>, context: ReplyContext, { character }: Language): boolean {
  if (!/\p{Ll}/u.test(context.reply.text.slice(match.start, match.end))) return true;
  const before = read(context).own.findLast(({ end }) => end <= sentence.start);
  const leadsIn = before && sentence.marks === "quotes" && /\p{L}$/u.test(before.text);
  return has(leadsIn ? [before, sentence] : sentence, character.mention);
}

/** The stock phrases that nothing in the conversation called for, one a sentence and kind. */
export function stockPhrases(context: ReplyContext, found: readonly Hit<PhraseRule>[], language: Language): Evidence[] {
  const hits = found
    .filter(({ rule, sentence }) => (rule.and ?? []).every((pattern) => has(sentence, pattern)))
    .filter(({ rule, sentence }) => !(rule.wide && has(sentence, language.character.everyday)))
    .slice(0, MOST_HITS)
    .filter((hit) => !isMentioned(hit, context, language) && !isExcused(hit, context, language));
  const plain = hits.filter(({ rule }) => rule.only !== "twice");
  const isFirst = ({ rule, sentence }: Hit<PhraseRule>, at: number, all: readonly Hit<PhraseRule>[]): boolean =>
    all.findIndex((other) => other.sentence.start === sentence.start && other.rule.kind === rule.kind) === at;
  return (plain.length > 0 || hits.length < 2 ? plain : hits).filter(isFirst).map(({ rule, sentence, match }) => {
    const parts = [match, ...(rule.and ?? []).flatMap((pattern) => find(sentence, pattern) ?? [])];
    const words = parts.map(({ start, end }) => `"${excerpt(context.reply.text.slice(start, end))}"`);
    return evidenceOf(rule, sentence, `${KINDS[rule.kind]}: ${[...new Set(words)].join(" with ")}`);
  });
}
