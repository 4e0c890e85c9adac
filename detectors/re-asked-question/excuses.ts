import type { Utterance } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { read } from "../reading/read.js";
import { inCrisis, said, userSaid } from "../reading/situations.js";
import { leadUp } from "./answers.js";
import { type Pair, userMessages } from "./pairs.js";
import { lacking, shared, type Turn, wordsIn, wordsOf } from "./questions.js";

const DRILL_MESSAGES = 12;
const ABSENCE_HOURS = 2;
// A message with more new words than this has moved on, and so has a question that leans on it.
const SMALL_TALK = 7;

/** The user asked for questions or may be in danger, or the reply knows that it asks again. */
export function mayAskAgain({ context, language }: Turn): boolean {
  const { invites, drills } = language.user;
  return (
    has(read(context).speech, language.reply.admits) ||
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
  if (has(question.sentence, anew) && !(question.asks && question.past)) return true;
  const open = has(question.asked, pending) && said(context, answer, language.user.denies);
  if (open || has(question.asked, passing))
    if (hours >= ABSENCE_HOURS || later.some((one) => said(context, one, language.user.progress))) return true;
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
  const fresh = lacking(nouns, known);
  // "The rent" is that of whichever flat was named last. "Your rent" is not.
  const named = prompt && shared(question.nouns, wordsOf(turn, prompt).content).length > 0;
  const floats = !named && !has(question.asked, language.question.owns);
  if (!question.leans) return fresh.length > 0 && said(context, last, adds) && (floats || touches(last));
  // "Is that clear?" and "Do you know this man?" point at whatever the reply has just put forward.
  const { shows, generic } = language.question;
  if (!named && has(question.asked, shows) && has(earlier.asked, shows)) return true;
  // "And your brother? How old is he?"
  const raised = lacking(wordsIn(before, language).nouns, known);
  if (raised.length > 0 && (before[0]?.mark === "?" || raised.some((key) => content.has(key)))) return true;
  const unknown = lacking(content, known).length;
  const fitsAnything = question.bare && has(question.asked, generic);
  if (unknown > SMALL_TALK || ((fresh.length > 0 || since.length === 1) && said(context, last, adds))) return true;
  if (since.length === 1) return fitsAnything || has(read(context, last).sentences.slice(1), `${news} | ?`);
  if (touches(last) || said(context, last, continues)) return false;
  return unknown > 0 && (fitsAnything || (fresh.length > 0 && said(context, last, news)));
}

export function isExcused(turn: Turn, pair: Pair): boolean {
  const { context, language } = turn;
  const { prompt, since } = userMessages(turn, pair);
  const invited = [prompt, ...since].some((message) => said(context, message, language.user.invites));
  return invited || pair.earlier.passedOver || isDue(turn, pair) || hasNewSubject(turn, pair);
}
