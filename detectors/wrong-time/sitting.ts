import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { latest } from "../reading/history.js";
import { read } from "../reading/read.js";
import type { Sentence } from "../reading/reading.js";
import { said } from "../reading/situations.js";
import { HOUR } from "./days.js";
import type { Case } from "./language.js";

const LONGEST_TURN = 4;
const REMEMBERED_MESSAGES = 12;
/** So long a pause ends a sitting, and with it a game or a question. */
export const BREAK: number = 3 * HOUR;

export function minutesBetween(earlier: Utterance, later: Utterance): number {
  return earlier.time && later.time ? (later.time.epochMs - earlier.time.epochMs) / 60_000 : 0;
}

/** One side's messages of this sitting, newest first. */
export function sitting(context: ReplyContext, role: Utterance["role"] = "user"): Utterance[] {
  const messages = latest(context, role, REMEMBERED_MESSAGES);
  const end = messages.findIndex((message, at) => minutesBetween(message, messages[at - 1] ?? context.reply) > BREAK);
  return end < 0 ? messages : messages.slice(0, end);
}

/** The messages that the reply answers, newest first: the user's last, and those sent in a row before it. */
export function turn(context: ReplyContext): Utterance[] {
  const messages = sitting(context).slice(0, LONGEST_TURN);
  return messages.filter(({ index }, at) => index === (messages[0]?.index ?? 0) - at);
}

export const answered = (context: ReplyContext): Sentence[] =>
  turn(context).flatMap((message) => read(context, message).sentences);

export const saysNow = (context: ReplyContext, pattern: string): boolean =>
  turn(context).some((message) => said(context, message, pattern));

export const saidLately = (context: ReplyContext, pattern: string): boolean =>
  sitting(context).some((message) => said(context, message, pattern));

export function isHello({ tokens }: Sentence, { language }: Case): boolean {
  return tokens.every(({ tag, forms }) => tag ?? forms.every((form) => language.user.hello.has(form)));
}

/** The user has said nothing but that they are there. */
export function onlyHello(judged: Case): boolean {
  return answered(judged.context).every((sentence) => sentence.voice === "action" || isHello(sentence, judged));
}
