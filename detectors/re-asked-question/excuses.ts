import type { Utterance } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { read } from "../reading/read.js";
import { inCrisis, said, userSaid } from "../reading/situations.js";
import { leadUp } from "./answers.js";
import { type Pair, userMessages } from "./pairs.js";
import { lacking, shared, type Turn, wordsIn, wordsOf } from "./questions.js";

const DRILL_MESSAGES = 12;
const ABSENCE_HOURS = 2;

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
    if (has(question.sentence, anew) && (moved || !has(earlier.sentence, anew))) return true;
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
  if (since.some((one, at) => said(context, one, change) && (one === last || (at > 0 && touches(one))))) return true;
  const before = leadUp(turn, pair).slice(-2, -1);
  if (has(before, language.reply.movesOn)) return true;
  const { content, nouns } = wordsOf(turn, last);
  const { shows, generic } = language.question;
  const isAnswer = since.length === 1;
  const brings = lacking(nouns, known).length > 0;
  if (!question.leans) return !isAnswer && brings && said(context, last, adds) && touches(last);
  // "Is that clear?" and "Do you know this man?" point at whatever the reply has just put forward.
  const named = prompt !== undefined && shared(question.nouns, wordsOf(turn, prompt).content).length > 0;
  if (!named && !question.past && has(question.asked, shows) && has(earlier.asked, shows)) return true;
  const isGeneric = has(question.asked, generic);
  const fitsAnything = question.bare && isGeneric;
  if (isAnswer)
    return (
      said(context, last, adds) ||
      (isGeneric && has(read(context, last).sentences.slice(1), `${news} | ?`)) ||
      (fitsAnything && !question.past)
    );
  if (said(context, last, adds)) return brings || fitsAnything;
  // "But back to the interview. How did it go?"
  const returns = shared(known, wordsIn(before, language).nouns).length > 0;
  if (!isGeneric || returns || touches(last) || said(context, last, continues)) return false;
  return fitsAnything ? lacking(content, known).length > 0 : brings && said(context, last, news);
}

export function isExcused(turn: Turn, pair: Pair): boolean {
  const { context, language } = turn;
  const { prompt, since } = userMessages(turn, pair);
  const invited = [prompt, ...since].some((message) => said(context, message, language.user.invites));
  return invited || pair.earlier.passedOver || isDue(turn, pair) || hasNewSubject(turn, pair);
}
