import { has } from "../pattern/match.js";
import { type Pair, userMessages } from "./pairs.js";
import { lacking, shared, type Turn, wordsOf } from "./questions.js";

// From so many shared words on, one more or less leaves the question as it was.
const AMPLE = 3;

/** One has "on" where the other has "off", or "he" for "she". */
export function contrast({ language }: Turn, { question, earlier }: Pair): boolean {
  const [added, dropped] = [lacking(question.forms, earlier.forms), lacking(earlier.forms, question.forms)];
  return language.contrasts.some((group) =>
    [added, dropped].every((forms) => forms.some((form) => group.includes(form))),
  );
}

/** The same words of meaning in the same build, give or take a noun for a pronoun. */
export function isNearlySame(turn: Turn, pair: Pair): boolean {
  const { question, earlier } = pair;
  if (question.asks !== earlier.asks || question.shape !== earlier.shape) return false;
  const [added, dropped] = [lacking(question.content, earlier.content), lacking(earlier.content, question.content)];
  const { userActs, points } = turn.language.question;
  if (added.length + dropped.length > 1 || contrast(turn, pair)) return false;
  const common = shared(question.content, earlier.content).length;
  const [extra] = [...added, ...dropped];
  if (question.forms.size > 1 && has(question.asked, userActs) !== has(earlier.asked, userActs)) return false;
  if (extra === undefined)
    return (
      common > 0 || lacking(question.forms, earlier.forms).length + lacking(earlier.forms, question.forms).length <= 2
    );
  const [longer, shorter] = added.length > 0 ? [question, earlier] : [earlier, question];
  const { prompt, since } = userMessages(turn, pair);
  const named = [prompt, pair.message].some((message) => message && wordsOf(turn, message).content.has(extra));
  if (common > 0 && named && longer.nouns.has(extra) && has(shorter.asked, points) && !has(longer.asked, points))
    return true;
  // A word taken from the answer makes a follow-up.
  return common >= AMPLE && !since.some((message) => wordsOf(turn, message).content.has(extra));
}
