import type { Utterance } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { type Pair, userMessages } from "./pairs.js";
import { lacking, type Question, type Turn, wordsIn, wordsOf } from "./questions.js";

// From so many shared words on, a question that leaves one out is still the same.
const AMPLE = 2;
const MOST_EXTRA = 2;
const SHORTEST_PART = 4;

/** One has "on" where the other has "off", or "he" for "she", or narrows the question in a way that the user had not. */
export function contrast(turn: Turn, pair: Pair): boolean {
  const { language } = turn;
  const { question, earlier } = pair;
  const { prompt } = userMessages(turn, pair);
  const [added, dropped] = [lacking(question.forms, earlier.forms), lacking(earlier.forms, question.forms)];
  const isDetail = (form: string): boolean => question.asked.pack.words.details.has(form);
  const narrows = (form: string): boolean => language.narrowing.has(form) || /\d/.test(form);
  const narrowing = [...added.filter((form) => isDetail(form) || narrows(form)), ...dropped.filter(narrows)];
  if (narrowing.length > 1 || narrowing.some((form) => !prompt || !wordsOf(turn, prompt).forms.has(form))) return true;
  // A particle at the end may also stand earlier in the other question, as a preposition.
  const [end = "", earlierEnd = ""] = [question, earlier].map(({ asked }) => asked.tokens.at(-1)?.forms[0]);
  return language.contrasts.some(
    (group) =>
      [added, dropped].every((forms) => forms.some((form) => group.includes(form))) ||
      (end !== earlierEnd && group.includes(end) && group.includes(earlierEnd)),
  );
}

/** Words of meaning that the other lacks. A separable verb is the same in one word as in two, and a compound holds its parts. */
function missingFrom(other: Question, one: Question): string[] {
  const joins = (whole: string, parts: Question): boolean =>
    [...parts.content].some((end) => whole.endsWith(end) && parts.forms.has(whole.slice(0, whole.length - end.length)));
  const splits = (key: string): boolean =>
    [...other.content].some((whole) => whole.endsWith(key) && one.forms.has(whole.slice(0, whole.length - key.length)));
  const holds = (a: string, b: string): boolean => b.length >= SHORTEST_PART && (a.startsWith(b) || a.endsWith(b));
  const others = lacking(other.content, one.content);
  return lacking(one.content, other.content).filter(
    (key) => !others.some((word) => holds(key, word) || holds(word, key)) && !joins(key, other) && !splits(key),
  );
}

/** The same words of meaning in the same build. One of the two may spell out what the other takes for granted. */
export function isNearlySame(turn: Turn, pair: Pair): boolean {
  const { question, earlier } = pair;
  if (question.asks !== earlier.asks || (question.shape && earlier.shape && question.shape !== earlier.shape))
    return false;
  const [added, dropped] = [missingFrom(earlier, question), missingFrom(question, earlier)];
  // One word for another is mostly the same frame on another subject.
  if (added.length > 0 && dropped.length > 0) return false;
  if (added.length + dropped.length > MOST_EXTRA || contrast(turn, pair)) return false;
  const common = question.content.size - added.length;
  const { userActs, strands, points } = turn.language.question;
  const differ = (pattern: string): boolean => has(question.asked, pattern) !== has(earlier.asked, pattern);
  if (common < AMPLE && differ(strands)) return false;
  if (question.shape && earlier.shape && common <= AMPLE && differ(userActs)) return false;
  const [longer, shorter] = added.length > 0 ? [question, earlier] : [earlier, question];
  if (longer.content.size === 0) {
    const other = [...lacking(longer.forms, shorter.forms), ...lacking(shorter.forms, longer.forms)];
    return other.every((form) => question.asked.pack.words.fillers.has(form));
  }
  if (common === 0 && lacking(shorter.forms, longer.forms).length > 1) return false;
  const { prompt, since } = userMessages(turn, pair);
  const holds = (message: Utterance | undefined, key: string): boolean =>
    message !== undefined && wordsOf(turn, message).content.has(key);
  if (added.length === 0 && common >= AMPLE) return true;
  const around = wordsIn([shorter.sentence], turn.language).content;
  const extra = [...added, ...dropped].filter((key) => !around.has(key) && (common === 0 || !longer.loose.has(key)));
  // A word from the answer makes a follow-up, and so does a new one that names something, carries the question or follows a preposition.
  if (extra.some((key) => holds(since[0], key))) return false;
  const unheard = extra.filter((key) => !holds(prompt, key));
  const spellsOut = has(shorter.asked, points) && !has(longer.asked, points);
  const isNew = (key: string): boolean => longer.nouns.has(key) && (!spellsOut || since.some((one) => holds(one, key)));
  const qualifies = lacking(longer.forms, shorter.forms).some((form) => turn.language.contrasts.flat().includes(form));
  return unheard.length === 0 || (unheard.length < common + Number(spellsOut) && !qualifies && !unheard.some(isNew));
}
