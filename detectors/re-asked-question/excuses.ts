import type { Utterance } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { read } from "../reading/read.js";
import { inCrisis, said, userSaid } from "../reading/situations.js";
import { leadUp } from "./answers.js";
import { type Pair, userMessages } from "./pairs.js";
import { lacking, shared, type Turn, wordsIn, wordsOf } from "./questions.js";

const DRILL_MESSAGES = 12;
const ABSENCE_HOURS = 2;
// A question with more words of meaning seldom fits a second subject.
const FEW_WORDS = 2;

/** The user asked for questions or may be in danger, or the reply knows that it asks again. */
export function mayAskAgain({ context, language }: Turn): boolean {
  const { invites, drills } = language.user;
  return (
    has(read(context).own, language.reply.admits) ||
    userSaid(context, invites) ||
    userSaid(context, drills, DRILL_MESSAGES) ||
    inCrisis(context)
  );
}

/** Time or an event has given the question a new answer. */
function isDue(turn: Turn, pair: Pair): boolean {
  const { context, language } = turn;
  const { question, earlier, message, hours = 0 } = pair;
  const { daily, passing, pending, anew } = language.question;
  const [answer, ...later] = userMessages(turn, pair).since;
  const moved = hours >= ABSENCE_HOURS || later.some((one) => said(context, one, language.user.progress));
  const open = has(question.asked, pending) && said(context, answer, language.user.denies);
  if (!(question.asks && question.past)) {
    if (
      has(question.sentence, anew) &&
      (moved || ((question.bare || later.length > 0) && !has(earlier.sentence, anew)))
    )
      return true;
    if (moved && (open || has(question.asked, passing))) return true;
  }
  const nextDay = hours >= ABSENCE_HOURS && context.reply.time?.day !== message.time?.day;
  return nextDay && has([question.asked, earlier.asked], daily);
}

/** The same words now ask about something else. */
function hasNewSubject(turn: Turn, pair: Pair): boolean {
  const { context, language } = turn;
  const { question, earlier, message } = pair;
  const { change, adds, news, continues } = language.user;
  const { prompt, since } = userMessages(turn, pair);
  const last = since.at(-1);
  if (!last) return false;
  const known = new Set([prompt, message].flatMap((one) => (one ? [...wordsOf(turn, one).content] : [])));
  const touches = (one: Utterance): boolean => shared(known, wordsOf(turn, one).content).length > 0;
  const changes = (one: Utterance, at: number): boolean =>
    said(context, one, change) && (one === last || (at > 0 && touches(one)));
  if (since.some(changes) && (!said(context, prompt, change) || since.length === 1)) return true;
  if (!question.leans) return false;
  const isAnswer = since.length === 1;
  const brings = lacking(wordsOf(turn, last).nouns, known).length > 0;
  // "Is that clear?" and "Do you know this man?" point at whatever the reply has just put forward.
  const { shows, generic } = language.question;
  const offered = wordsIn(leadUp(turn, pair).slice(0, -1), language);
  const isShort = question.content.size <= FEW_WORDS;
  if (
    question.bare &&
    !question.past &&
    offered.content.size > 1 &&
    has(question.asked, shows) &&
    has(earlier.asked, shows)
  )
    return true;
  const fitsAnything = question.bare && has(question.asked, generic);
  const goesOn = said(context, last, continues);
  if (said(context, last, adds) && !goesOn) return isAnswer || (brings && isShort) || fitsAnything;
  // The user asked, and the character hands the question back.
  if (question.bare && !question.past && read(context, last).speech.at(-1)?.mark === "?") return true;
  if (isAnswer) return (fitsAnything && !question.past) || has(read(context, last).sentences.slice(1), `${news} | ?`);
  // "But back to the interview. How did it go?"
  if (shared(known, offered.nouns).length > 0 || touches(last) || goesOn) return false;
  if (!has(question.asked, generic)) return false;
  return said(context, last, news) ? brings || fitsAnything : brings && (pair.hours ?? 0) >= ABSENCE_HOURS;
}

/** A figure's line in a story that the user only listens to or orders. */
function isFigureLine(turn: Turn, pair: Pair): boolean {
  if (pair.question.sentence.voice === "speech") return false;
  const { prompt, since } = userMessages(turn, pair);
  const plays = (message: Utterance | undefined): boolean =>
    message !== undefined &&
    read(turn.context, message).sentences.some(({ voice, marks }) => voice === "action" || marks === "quotes");
  return ![prompt, ...since].some(plays);
}

export function isExcused(turn: Turn, pair: Pair): boolean {
  const { context, language } = turn;
  const { prompt, since } = userMessages(turn, pair);
  const invited = [prompt, ...since].some((message) => said(context, message, language.user.invites));
  return (
    invited || pair.earlier.passedOver || isFigureLine(turn, pair) || isDue(turn, pair) || hasNewSubject(turn, pair)
  );
}
