import { has, part } from "../pattern/match.js";
import { read } from "../reading/read.js";
import type { Phrase, Sentence } from "../reading/reading.js";
import { type Pair, userMessages } from "./pairs.js";
import { questionsOf, shared, type Turn, wordsIn, wordsOf } from "./questions.js";

const LONGEST_FRAGMENT = 7;

/** "The early one" and "on Monday" make sense only as answers. "Ugh" and "my bus is late" stand alone. */
function isFragment({ language }: Turn, { clauses, mark }: Sentence): boolean {
  const first = clauses.find((clause) => wordsIn([clause], language).content.size > 0) ?? clauses[0];
  if (!first || mark === "?" || has(first, language.user.turnsAway)) return false;
  return has(first, language.user.completes) || !has(part(first, 0, LONGEST_FRAGMENT), language.user.states);
}

function isOfWrongSort({ language }: Turn, { earlier }: Pair, statements: readonly Sentence[]): boolean {
  const counts = statements.some(({ tokens, pack }) =>
    tokens.some(({ forms }) => forms.some((form) => /\d/.test(form) || pack.words.details.has(form))),
  );
  const expected = language.expects.filter((one) => has(earlier.asked, one.question));
  // "Saturday" is no flavour.
  if (expected.length === 0)
    return has(statements[0], language.user.dates) && !has(earlier.asked, language.question.daily);
  return !counts && expected.some((one) => !has(statements, one.answer));
}

/** The reply's speech up to the end of its question. */
export const leadUp = ({ context }: Turn, { question }: Pair): Phrase[] =>
  read(context).speech.filter(({ start }) => start <= question.sentence.start);

/**
 * A question that comes straight back is mostly a fair retry, so the answer must then show in the user's words.
 * Where the character went on to something else, it is enough that nothing speaks against one.
 */
export function wasAnswered(turn: Turn, pair: Pair): boolean {
  const { context, language } = turn;
  const { user, reply } = language;
  const { earlier, message, replies } = pair;
  const { prompt, since } = userMessages(turn, pair);
  const sentences = since[0] ? read(context, since[0]).speech : [];
  const statements = sentences.filter((one) => one.mark !== "?" && !has(one.clauses[0], language.question.unmarked));
  const [first] = statements;
  if (!first || has(sentences, user.evades) || isOfWrongSort(turn, pair, statements)) return false;
  if (replies > 1) return true;
  const yesOrNo = earlier.asks === undefined;
  // Of two questions of a sort, a few words answer only one.
  const questions = questionsOf(turn, message);
  const alone = questions.every((one) => one === earlier || (one.asks === undefined) !== yesOrNo);
  const counts = has(statements, "#");
  const direct =
    (yesOrNo && has(first, user.decides)) ||
    (!(yesOrNo && questions.length > 1) &&
      ((yesOrNo && counts) || (first === sentences[0] && isFragment(turn, first))));
  // To go on about the subject is not yet to answer.
  const subject = prompt ? wordsOf(turn, prompt).content : new Set<string>();
  const echoes = shared(earlier.content, wordsIn(statements, language).content).some((key) => !subject.has(key));
  const shown = (direct && alone) || (echoes && !has(first, user.turnsAway));
  return shown && !has(leadUp(turn, pair), reply.insists);
}
