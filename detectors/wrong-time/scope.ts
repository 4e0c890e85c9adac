import { findAll, has, part } from "../pattern/match.js";
import { clauseAt } from "../reading/clauses.js";
import { listedPhrases } from "../reading/phrases.js";
import { read } from "../reading/read.js";
import type { Sentence } from "../reading/reading.js";
import { within } from "../reading/spans.js";
import type { Claim } from "./claims.js";
import type { Framed } from "./frames.js";
import type { Case } from "./language.js";
import { timesIn } from "./mentions.js";
import { answered } from "./sitting.js";

/** The character's own sentences around this one. */
export function around({ context }: Case, sentence: Sentence, before: number, after: number): Sentence[] {
  const { own } = read(context);
  const at = own.indexOf(sentence);
  return own.slice(Math.max(0, at - before), at + after + 1);
}

/** "It's Friday?", but not "It's Friday and you're working?" */
export function isAsked({ sentence, match }: Framed<unknown>): boolean {
  const clause = clauseAt(sentence, { start: match.end - 1 });
  return clause.asked && (clause === sentence.clauses.at(-1) || has(sentence, sentence.pack.grammar.asks));
}

/** Supposed, reported, habitual, taken back at once, or one of the allowed phrases. */
export function isUnmeant(judged: Case, { sentence, phrase, match }: Framed<unknown>): boolean {
  const { unreal, unrealAfter, retracts } = judged.language.scope;
  const { supposed, reported } = clauseAt(sentence, match);
  const rest = part(phrase, match.to);
  const next = around(judged, sentence, 0, 1).slice(1);
  return (
    supposed ||
    reported ||
    has(part(phrase, 0, match.to), unreal) ||
    has(rest, unrealAfter) ||
    has([rest, ...next], retracts) ||
    has(next, sentence.pack.situations.joke) ||
    within(listedPhrases(sentence, judged.options.allowedPhrases), match).length > 0
  );
}

function namesPlace({ language: { scope }, now }: Case, sentence: Sentence): boolean {
  const home = now.timezone.toLowerCase().split(/[/_]/);
  return (
    has(sentence, scope.elsewhere) ||
    findAll(sentence, scope.inPlace).some(({ to }) => {
      const { text = "", key = "", start = 0 } = sentence.tokens[to - 1] ?? {};
      const isTime = within(timesIn(sentence), { start, end: start + 1 }).length > 0;
      return /^\p{Lu}\p{Ll}/u.test(text) && !home.includes(key) && !isTime;
    })
  );
}

/** The sentence is about another place. For what differs much by place, the talk just before it counts too. */
export function isElsewhere(judged: Case, sentence: Sentence, { type }: Claim): boolean {
  const local = type === "clock" || type === "part" || type === "season";
  const nearby = local ? [...around(judged, sentence, 1, 0), ...answered(judged.context)] : [sentence];
  return nearby.some((each) => namesPlace(judged, each));
}
