import type { Utterance } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { type Pair, userMessages } from "./pairs.js";
import { lacking, type Question, shared, type Turn, wordsOf } from "./questions.js";

// From so many shared words on, a verb or adverb more or less leaves the question as it was.
const AMPLE = 3;
const MOST_EXTRA = 2;

/** One has "on" where the other has "off", or "he" for "she", or the later one adds a number or a day. */
export function contrast({ language }: Turn, { question, earlier }: Pair): boolean {
  const [added, dropped] = [lacking(question.forms, earlier.forms), lacking(earlier.forms, question.forms)];
  if (added.some((form) => question.asked.pack.words.details.has(form))) return true;
  return language.contrasts.some((group) =>
    [added, dropped].every((forms) => forms.some((form) => group.includes(form))),
  );
}

/** The same words of meaning in the same build. One of the two may spell out what the other takes for granted. */
export function isNearlySame(turn: Turn, pair: Pair): boolean {
  const { question, earlier } = pair;
  if (question.asks !== earlier.asks || question.shape !== earlier.shape) return false;
  const [added, dropped] = [lacking(question.content, earlier.content), lacking(earlier.content, question.content)];
  const common = shared(question.content, earlier.content).length;
  const extra = [...added, ...dropped].filter((key) => !question.loose.has(key) && !earlier.loose.has(key));
  if (extra.length > MOST_EXTRA || contrast(turn, pair)) return false;
  const acts = ({ asked }: Question): boolean => has(asked, turn.language.question.userActs);
  const opens = ({ asked }: Question): boolean => has(asked, turn.language.question.opens);
  if (acts(question) !== acts(earlier) && opens(question) && opens(earlier)) return false;
  const [longer, shorter] = extra.every((key) => added.includes(key)) ? [question, earlier] : [earlier, question];
  if (common === 0 && lacking(shorter.forms, longer.forms).length > 1) return false;
  if (extra.length === 0) {
    if (common === 0 && lacking(longer.forms, shorter.forms).length > 1) return false;
    return added.length + dropped.length === 0 || !(question.bare || earlier.bare);
  }
  if (!extra.every((key) => longer.content.has(key))) return false;
  const { prompt, since } = userMessages(turn, pair);
  const isIn = (messages: readonly (Utterance | undefined)[], key: string): boolean =>
    messages.some((message) => message && wordsOf(turn, message).content.has(key));
  const untold = extra.filter((key) => !isIn([prompt, longer === question ? pair.message : undefined], key));
  if (untold.length === 0) return common > 1 || (shorter.leans && extra.some((key) => longer.nouns.has(key)));
  if (longer === earlier) return common >= AMPLE;
  // A new noun, or a word taken from the answer, makes a follow-up.
  return common >= AMPLE && extra.length === 1 && !extra.some((key) => longer.nouns.has(key) || isIn(since, key));
}
