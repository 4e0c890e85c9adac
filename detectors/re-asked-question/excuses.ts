import type { Utterance } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { read } from "../reading/read.js";
import { inCrisis, said, userSaid } from "../reading/situations.js";
import { type Pair, userMessages } from "./pairs.js";
import { lacking, shared, type Turn, wordsOf } from "./questions.js";

const DRILL_MESSAGES = 12;
const ABSENCE_HOURS = 3;
// A message with more new words than this has moved on, and so has a question that names nothing.
const SMALL_TALK = 5;
const FRAGMENT = 4;

/** The user asked for questions or may be in danger, or the reply knows that it asks again. */
export function mayAskAgain({ context, language }: Turn): boolean {
  const { invites, drills } = language.user;
  return (
    has(read(context).speech, language.admits) ||
    userSaid(context, invites) ||
    userSaid(context, drills, DRILL_MESSAGES) ||
    inCrisis(context)
  );
}

/** An answer that cannot be recognised is assumed only where the character went on to something else. */
export function wasAnswered(turn: Turn, pair: Pair): boolean {
  const { context, language } = turn;
  const { earlier, replies } = pair;
  const [answer] = userMessages(turn, pair).since;
  if (!answer) return false;
  const { sentences } = read(context, answer);
  const words = wordsOf(turn, answer);
  if (words.forms.size === 0 || sentences.every(({ mark }) => mark === "?")) return false;
  if (has(sentences, language.user.evades)) return false;
  if (shared(earlier.content, words.content).length > 0 || words.forms.size <= FRAGMENT) return true;
  if (earlier.asks === undefined) return has(sentences, language.user.decides);
  return replies > 1 || !has(sentences, language.user.turnsAway);
}

/** Time has given the question a new answer. */
function isDue({ context, language }: Turn, { question, earlier, message, hours = 0 }: Pair): boolean {
  if (hours < ABSENCE_HOURS) return false;
  const { daily, momentary } = language.question;
  if (has(question.asked, momentary)) return true;
  return context.reply.time?.day !== message.time?.day && has([question.asked, earlier.asked], daily);
}

/** The same words now ask about something else. */
function hasNewSubject(turn: Turn, pair: Pair): boolean {
  const { context, language } = turn;
  const { question, earlier } = pair;
  const { prompt, since } = userMessages(turn, pair);
  const points = has(question.asked, language.question.points);
  const touches = (message: Utterance): boolean => shared(question.content, wordsOf(turn, message).content).length > 0;
  const last = since.at(-1);
  if (since.slice(1).some((one) => said(context, one, language.user.change) && (one === last || touches(one))))
    return true;
  if (!last || (question.nouns.size > 0 && !points)) return false;
  const own = wordsOf(turn, context.reply);
  const known = new Set([prompt, pair.message].flatMap((one) => (one ? [...wordsOf(turn, one).content] : [])));
  const { content, nouns } = wordsOf(turn, last);
  // "And your brother? How old is he?"
  if (points && lacking(own.nouns, known).length > 0 && shared(own.nouns, known).length === question.nouns.size)
    return true;
  if (since.length === 1) return question.bare || content.size > SMALL_TALK;
  if (said(context, last, language.user.news) && !(shared(nouns, known).length > 0)) return true;
  if (lacking(content, known).length > (points || question.bare ? SMALL_TALK : 2 * SMALL_TALK)) return true;
  return (question.bare || earlier.bare) && shared(content, known).length === 0;
}

export function isExcused(turn: Turn, pair: Pair): boolean {
  const { context, language } = turn;
  const [answer] = userMessages(turn, pair).since;
  return said(context, answer, language.user.invites) || isDue(turn, pair) || hasNewSubject(turn, pair);
}
