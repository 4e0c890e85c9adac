import type { Evidence, Rule } from "../../bench/core/detector.js";
import { clauseAt } from "../reading/clauses.js";
import { excerpt } from "../reading/excerpt.js";
import type { Sentence } from "../reading/reading.js";
import type { Span } from "../reading/spans.js";
import { findAll, has, type Match } from "./match.js";

/** A rule that fires on a sentence that uses its pattern and lacks `unless`. */
export interface PatternRule extends Rule {
  pattern: string;
  unless?: string;
}

export interface Hit<Own extends PatternRule> {
  rule: Own;
  sentence: Sentence;
  match: Match;
}

/** Where the sentence uses the pattern, rather than report or disown it. */
export function use(sentence: Sentence, pattern: string): Match | undefined {
  for (const match of findAll(sentence, pattern)) if (!clauseAt(sentence, match).reported) return match;
  return undefined;
}

/** Every rule that fires, sentence by sentence. */
export function hitsOf<Own extends PatternRule>(sentences: readonly Sentence[], rules: readonly Own[]): Hit<Own>[] {
  const hits: Hit<Own>[] = [];
  for (const sentence of sentences) {
    for (const rule of rules) {
      const match = has(sentence, rule.pattern) && use(sentence, rule.pattern);
      if (match && !(rule.unless && has(sentence, rule.unless))) hits.push({ rule, sentence, match });
    }
  }
  return hits;
}

export function evidenceOf(
  { id, kind }: Pick<Rule, "id" | "kind">,
  { text, start }: Pick<Span, "text" | "start">,
  reason: string,
): Evidence {
  return { kind, rule: id, quote: excerpt(text), start, reason };
}
