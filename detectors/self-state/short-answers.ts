import { excerpt } from "../reading/excerpt.js";
import type { Lexicon } from "./lexicon.js";
import { type Sentence, sentencesOf } from "./statements.js";
import type { Case } from "./verdict.js";
import { whenOf } from "./when.js";

const FIRST_CLAUSE = /^[^,;:.!…–—]*/;

function moodInFull(clause: string, lexicon: Lexicon): string | undefined {
  const { self, aboutUser, otherSubject, today } = lexicon.grammar;
  const hasSubject = [self, aboutUser, otherSubject].some((pattern) => pattern.test(clause));
  const endsInMood = lexicon.moods(clause).some(({ after }) => after.replace(today, "").trim() === "");
  return !hasSubject && endsInMood ? `${lexicon.grammar.answers.iAm} ${clause}` : undefined;
}

function inFull(question: string, clause: string, answer: Sentence, lexicon: Lexicon): string | undefined {
  const { answers, negation } = lexicon.grammar;
  if (answers.asksMood.test(question)) return moodInFull(clause, lexicon);
  const isNo = answers.no.test(clause);
  // A yes or no to "didn't you...?" can mean either.
  if (!(isNo || answers.yes.test(clause)) || negation.test(question)) return undefined;
  // "Yes, gardening counts!" says in what sense it is meant.
  if (!isNo && lexicon.activities(answer.forms).length > 0) return undefined;
  // A no to "did you play all day?" denies only the length.
  if (whenOf(question, lexicon.grammar).period === "all day") return undefined;
  const turned = question
    .split(" ")
    .map((form) => answers.turned.get(form) ?? form)
    .join(" ");
  const recalled = answers.asksToRecall.exec(turned)?.[1];
  if (recalled) return isNo ? undefined : `${answers.youToldMe} ${recalled}`;
  return answers.restated(turned, isNo);
}

/** The sentence that "No." or "Pretty tired." stands for, given the user's question. It quotes the short answer. */
export function shortAnswerInFull(reply: readonly Sentence[], { context, lexicon }: Case): Sentence | undefined {
  const message = context.earlier.at(-1);
  const answer = reply.find(({ asks }) => !asks);
  if (message?.role !== "user" || !answer) return undefined;
  const { yes, no } = lexicon.grammar.answers;
  const clause = lexicon.formsOf(FIRST_CLAUSE.exec(answer.text)?.[0] ?? "");
  if (!(yes.test(clause) || no.test(clause) || lexicon.moods(clause).length > 0)) return undefined;
  const asked = sentencesOf(excerpt(message.text), lexicon);
  const questions = asked.length === 1 ? asked : asked.filter(({ asks }) => asks);
  const [question] = questions;
  if (!question || questions.length > 1) return undefined;
  const text = inFull(question.forms, clause, answer, lexicon);
  return text === undefined ? undefined : { quote: answer.quote, text, forms: lexicon.formsOf(text), asks: false };
}
