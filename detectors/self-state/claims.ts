import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { judgeActivity } from "./activities.js";
import { traitsOf } from "./activity-kinds.js";
import type { Lexicon } from "./lexicon.js";
import { judgeMemory, type MemoryLimits } from "./memories.js";
import { judgeMessage } from "./messages.js";
import { judgeMood } from "./moods.js";
import { saidBefore } from "./said.js";
import { shortAnswerInFull } from "./short-answers.js";
import { type Sentence, type Statement, sentencesOf, statementsIn } from "./statements.js";
import type { Case, Verdict } from "./verdict.js";

export interface Claim {
  quote: string;
  verdict: Verdict;
}

function judgeStatement(statement: Statement, one: Case): Verdict | undefined {
  const { sent, spoke } = one.lexicon.grammar;
  if (sent.test(statement.forms) || spoke.test(statement.forms)) return judgeMessage(statement, one);
  return judgeMood(statement, one) ?? judgeActivity(statement, one);
}

/** Once a sentence has named a recorded activity, what it adds without a time of its own may be detail of that. */
function withoutDetail(
  judged: readonly [Statement, Verdict | undefined][],
  { lexicon }: Case,
): (Verdict | undefined)[] {
  const isAccount = judged.some(
    ([{ forms, negated }, verdict]) =>
      verdict?.outcome === "consistent" && !negated && lexicon.activities(forms).length > 0,
  );
  return judged.map(([{ forms, when }, verdict]) => {
    const isVague = lexicon
      .activities(forms)
      .every((kind) => kind !== "company" && (traitsOf(kind).general || traitsOf(kind).incidental));
    return isAccount && when.inherited && isVague && verdict?.outcome === "invented" ? undefined : verdict;
  });
}

/** A leading question is no evidence for what it suggests. */
function withoutLastMessage(one: Case): Case {
  const last = one.context.earlier.at(-1);
  const byUser = (key: string): Utterance[] => one.said.byUser(key).filter((message) => message !== last);
  return { ...one, said: { ...one.said, byUser } };
}

function shortAnswerClaims(reply: readonly Sentence[], one: Case, limits: MemoryLimits): Claim[] {
  const answer = shortAnswerInFull(reply, one);
  if (!answer) return [];
  const verdicts = one.lexicon.grammar.recall.test(answer.forms)
    ? [judgeMemory(answer, undefined, withoutLastMessage(one), limits)]
    : statementsIn(answer, one.lexicon).map((statement) => judgeStatement(statement, one));
  return verdicts.flatMap((verdict) => (verdict ? [{ quote: answer.quote, verdict }] : []));
}

/** The reply's claims about its day, its messages and its memories, each with what the rules make of it. */
export function claimsOf(context: ReplyContext, lexicon: Lexicon, limits: MemoryLimits): Claim[] {
  const one: Case = { context, lexicon, said: saidBefore(context, lexicon) };
  const all = sentencesOf(context.reply.text, lexicon);
  const told = all.flatMap((sentence, position) => {
    if (lexicon.grammar.retraction.test(all[position + 1]?.forms ?? "")) return [];
    const judged = statementsIn(sentence, lexicon).map((statement): [Statement, Verdict | undefined] => [
      statement,
      judgeStatement(statement, one),
    ]);
    return [...withoutDetail(judged, one), judgeMemory(sentence, all[position + 1], one, limits)]
      .filter((verdict) => verdict !== undefined)
      .map((verdict) => ({ quote: sentence.quote, verdict }));
  });
  return [...shortAnswerClaims(all, one, limits), ...told];
}
