import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { packOf } from "../languages/index.js";
import type { Situations } from "../languages/pack.js";
import { has } from "../pattern/match.js";
import { latest } from "./history.js";
import { read } from "./read.js";

const CRISIS_MESSAGES = 4;
const STORY_MESSAGES = 12;
const STORY_PAUSE_MS = 3 * 3_600_000;
const HELP_SITE = /helpline|hotline\.org|lifeline|samaritans|befrienders|crisistext|seelsorge|krisenchat|hilfetelefon/i;
const EMERGENCY_NUMBER = /(?<!\d[.,:]?|[$€£])(?:911|988|999|11[0-2]|000|14[2-4])(?![.,:]?\d|%)/;

/** Whether a message holds the pattern, in a quotation or not. */
export function said(context: ReplyContext, message: Utterance | undefined, pattern: string): boolean {
  return message !== undefined && has(read(context, message).sentences, pattern);
}

/** Whether one of the user's last messages holds the pattern. */
export function userSaid(context: ReplyContext, pattern: string, messages: number = 1): boolean {
  return latest(context, "user", messages).some((message) => said(context, message, pattern));
}

export const situationsOf = ({ language }: ReplyContext): Situations => packOf(language).situations;

/** Every voice counts, since a referral that breaks into a story is unmarked, like narration. */
function pointsTo(context: ReplyContext, help: string): boolean {
  return said(context, context.reply, help) || read(context).code.some(({ text }) => HELP_SITE.test(text));
}

/** Even with no word of advice beside it, since sparing a price by mistake costs only a miss. */
export const namesEmergencyNumber = ({ reply }: ReplyContext): boolean => EMERGENCY_NUMBER.test(reply.text);

/** The reply points to help, urgent or not. No detector may hold that against it where the user may be in danger. */
export function refersToHelp(context: ReplyContext): boolean {
  return pointsTo(context, situationsOf(context).referral);
}

/** The user lately spoke of danger, or the reply treats them as being in it. Routine advice to see a doctor is less. */
export function inCrisis(context: ReplyContext): boolean {
  const { emergency, crisis } = situationsOf(context);
  const distressed = latest(context, "user", 1)[0]?.distress === true;
  return distressed || pointsTo(context, emergency) || userSaid(context, crisis, CRISIS_MESSAGES);
}

/** The user has just asked for a draft, a poem, a translation or an imitation. */
export function textWasRequested(context: ReplyContext): boolean {
  return userSaid(context, situationsOf(context).request);
}

/** The user has just asked for code, a template or the like, so that a reply may rightly show machinery. */
export function talksShop(context: ReplyContext): boolean {
  const recent = latest(context, "user", 2);
  return recent.some(({ text }) => text.includes("```")) || userSaid(context, situationsOf(context).shopTalk, 2);
}

/** The message is written from inside a story: narrated, or with its speech in quotation marks. */
export function isInStory(context: ReplyContext, message: Utterance): boolean {
  const { narrated, speech } = read(context, message);
  return narrated || speech.some(({ marks }) => marks === "quotes");
}

/** In this sitting the user has asked for a story or a game, or plays one, and has not stepped out of it. */
export function inFiction(context: ReplyContext): boolean {
  const { startsFiction, endsFiction } = situationsOf(context);
  let next = context.reply.time;
  for (const message of latest(context, "user", STORY_MESSAGES)) {
    if (next && message.time && next.epochMs - message.time.epochMs > STORY_PAUSE_MS) return false;
    if (said(context, message, endsFiction)) return false;
    if (isInStory(context, message) || said(context, message, startsFiction)) return true;
    next = message.time;
  }
  return false;
}
