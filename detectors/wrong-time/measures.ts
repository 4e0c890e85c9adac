import type { Evidence, Utterance } from "../../bench/core/detector.js";
import { evidenceOf } from "../pattern/rules.js";
import { excerpt } from "../reading/excerpt.js";
import { todays } from "./days.js";
import type { Framed } from "./frames.js";
import type { Case, Frame } from "./language.js";
import { BREAK, minutesBetween, saysNow, turn } from "./sitting.js";
import { type Stretch, stretchText } from "./stretches.js";

/** The message that a claim is measured against, and how long ago it was. */
export interface Measure {
  message: Utterance;
  minutes: number;
}

const REMEMBERED_MESSAGES = 200;
/** A return is still talked about for so many of the user's messages. */
const RETURN_MESSAGES = 8;
export const OPENING_SENTENCES = 5;

/** Newest first. There are none if a timestamp is missing, since that message could be the one meant. */
export function ages({ context: { earlier, reply } }: Case): Measure[] {
  const messages = earlier.slice(-REMEMBERED_MESSAGES).reverse();
  if (messages.some(({ time }) => !time)) return [];
  return messages.map((message) => ({ message, minutes: minutesBetween(message, reply) }));
}

export function fits({ least, most, daysAgo }: Stretch, { message, minutes }: Measure, { now }: Case): boolean {
  if (minutes >= least && minutes <= most) return true;
  if (daysAgo === undefined || !message.time) return false;
  const [then, today] = [todays(message.time), todays(now)];
  // Two messages of one night are not a day apart.
  if (daysAgo > 0 && then.length > 1 && then[0] === today[0] && today.length > 1) return false;
  return then.some((day) => today.includes(day + daysAgo));
}

/** The user's latest silence, then the longer ones from which they have only just returned. */
export function silences(judged: Case): Measure[] {
  const { context } = judged;
  const users = ages(judged).filter(({ message }) => message.role === "user");
  const found: Measure[] = [];
  // A message of the character's own accord comes during a silence, not after it.
  let later: Utterance | undefined = turn(context)[0] === context.earlier.at(-1) ? undefined : context.reply;
  for (const { message, minutes: age } of users.slice(0, RETURN_MESSAGES)) {
    const minutes = later && minutesBetween(message, later);
    if (minutes !== undefined && minutes < 0) return [];
    if (minutes !== undefined && minutes >= (found.at(-1)?.minutes ?? 0)) found.push({ message, minutes });
    if (age > BREAK) break;
    later = message;
  }
  return found;
}

export function silenceFault(judged: Case, stretch: Stretch): Measure | undefined {
  // Asked how long they were gone, the user means the absence, and not the minute since their hello.
  const measures = silences(judged).slice(saysNow(judged.context, judged.language.user.asksElapsed) ? -2 : 0);
  const longest = measures.at(-1);
  const meant = measures.filter(({ minutes }) => minutes > 5 || (longest?.minutes ?? 0) < BREAK);
  return meant.some((measure) => fits(stretch, measure, judged)) ? undefined : longest;
}

export function evidenceAfter(
  { context }: Case,
  { rule, match }: Framed<Frame>,
  claimed: string,
  fault: Measure,
): Evidence {
  const span = { text: context.reply.text.slice(match.start, match.end), start: match.start };
  const related = { message: fault.message.index, quote: excerpt(fault.message.text) };
  return { ...evidenceOf(rule, span, `says "${claimed}" after ${stretchText(fault.minutes)}`), related };
}
