import { excerpt } from "../reading/excerpt.js";
import { sentences } from "../reading/plain.js";
import type { Lexicon } from "./lexicon.js";
import type { Meaning } from "./meaning.js";

const LONGEST_BARE_ANSWER = 8;

/** Whether a message answers a question. It needs a sign of that, since users often pass over one. */
export function answersQuestion(
  text: string,
  question: Meaning,
  { language, concepts, formsOf, entailed }: Lexicon,
): boolean {
  const { user } = language;
  const clauses = sentences(excerpt(text))
    .flatMap((sentence) => sentence.text.split(/[,;:–—]| - /))
    .filter((clause) => !clause.includes("?"))
    .map((clause) => formsOf(clause).replace(user.hesitation, ""))
    .filter(Boolean);
  const [first] = clauses;
  if (!first || clauses.slice(0, 2).some((clause) => user.evasion.test(clause))) return false;
  if (question.questionWord === "whether" && user.yesOrNo.test(first)) return true;
  if (user.selfDescription.test(first) || user.pointsBack.test(first)) return true;
  const isBare = (clause: string): boolean =>
    clause.split(" ").length <= LONGEST_BARE_ANSWER && !user.fullClause.test(clause) && concepts(clause).length > 0;
  const asked = [...question.concepts].flatMap((key) => [key, ...entailed(key)]);
  const takesUp = (clause: string): boolean =>
    question.frame?.answer?.test(clause) || concepts(clause).some((concept) => asked.includes(concept));
  const reportsOutcome = question.tense === "past" && user.outcome.test(first);
  return (
    reportsOutcome || isBare(clauses.find((clause) => concepts(clause).length > 0) ?? first) || clauses.some(takesUp)
  );
}
