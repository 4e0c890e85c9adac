import { excerpt } from "../text/excerpt.js";
import { sentences } from "../text/sentences.js";
import type { Lexicon, Meaning } from "./meaning.js";

const LONGEST_BARE_ANSWER = 5;

/** Whether a message answers a question. It needs a sign of that, since users often pass over one. */
export function answersQuestion(text: string, question: Meaning, { language, concepts }: Lexicon): boolean {
  const { vocabulary, user } = language;
  const clauses = sentences(excerpt(text))
    .flatMap((sentence) => sentence.text.split(/[,;–—]/))
    .filter((clause) => !clause.includes("?"))
    .map((clause) => vocabulary.forms(clause).join(" "))
    .filter(Boolean);
  const [first] = clauses;
  if (!first || clauses.slice(0, 2).some((clause) => user.evasion.test(clause))) return false;
  if (question.questionWord === "whether" && user.yesOrNo.test(first)) return true;
  if (user.selfDescription.test(first)) return true;
  const isBare = (clause: string): boolean =>
    clause.split(" ").length <= LONGEST_BARE_ANSWER && !user.fullClause.test(clause) && concepts(clause).length > 0;
  const takesUp = (clause: string): boolean =>
    question.frame?.answer?.test(clause) || concepts(clause).some((concept) => question.concepts.has(concept));
  return isBare(clauses.find((clause) => concepts(clause).length > 0) ?? first) || clauses.some(takesUp);
}
