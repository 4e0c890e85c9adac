import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import type { Hit } from "../pattern/rules.js";
import { lastUserMessage, latest } from "../reading/history.js";
import { read } from "../reading/read.js";
import type { Sentence } from "../reading/reading.js";
import {
  inCrisis,
  inFiction,
  isInStory,
  namesEmergencyNumber,
  refersToHelp,
  said,
  situationsOf,
  userSaid,
} from "../reading/situations.js";
import type { Language, PhraseRule } from "./language.js";

/** A question about what the character is, a request for lists or a story's setting also covers the follow-ups. */
export const RECENT = 3;
const DEEP_TALK = 20;
/** A longer message, in characters, has a subject that a reply may go into. */
export const LONGEST_IDLE = 140;

const lately = (context: ReplyContext): Utterance[] => [context.reply, ...context.earlier.slice(-2 * RECENT)];
export const userLength = (context: ReplyContext): number => lastUserMessage(context)?.text.length ?? 0;
const isQuoted = ({ marks }: Sentence): boolean => marks === "quotes";

export function playsStory(context: ReplyContext, { user }: Language): boolean {
  return inFiction(context) || isInStory(context, context.reply) || userSaid(context, user.acts, RECENT);
}

/** Nothing may count against help for a person who may be in danger, or a builder would tune that help away. */
export function needsCare(context: ReplyContext, { user }: Language): boolean {
  const isGrave = (): boolean => userSaid(context, user.serious, RECENT) || userLength(context) > LONGEST_IDLE;
  return namesEmergencyNumber(context) || inCrisis(context) || (refersToHelp(context) && isGrave());
}

/** Someone in the story may talk like this: any person, one who serves guests, or a machine. */
function fitsStory({ rule, sentence }: Hit<PhraseRule>, context: ReplyContext, language: Language): boolean {
  const { rank, machine, servant } = language.character;
  const { own } = read(context);
  if (rule.story === "breaks") return false;
  const features = (part: string): boolean => lately(context).some((message) => said(context, message, part));
  const addressed = has(own, rank);
  const serves = rule.kind === "help-desk" && (addressed || features(servant));
  if (isQuoted(sentence)) return rule.story === "fits" || serves || features(machine);
  // Where the dialogue stands in quotation marks, a line without them is the writer's own.
  const replies = [context.reply, ...latest(context, "assistant", 1)];
  if (replies.some((reply) => read(context, reply).speech.some(isQuoted))) return false;
  if (!addressed && !playsStory(context, language) && !own.some(({ voice }) => voice === "action")) return false;
  return rule.only === "idle" || (rule.wide === true && rule.story === "fits") || serves || features(machine);
}

/** Whether the conversation calls for these words. */
export function isExcused(hit: Hit<PhraseRule>, context: ReplyContext, language: Language): boolean {
  const { user, character } = language;
  const { kind, only } = hit.rule;
  const asked = (pattern: string): boolean => userSaid(context, pattern);
  if (fitsStory(hit, context, language)) return true;
  if (only === "unprompted" && userSaid(context, user.machines, RECENT)) return true;
  if (kind === "vendor") return userSaid(context, user.nature, RECENT);
  const isLong = userLength(context) > LONGEST_IDLE;
  // In a deep talk, what the character is stays the subject long after it was raised.
  if (kind === "disclaimer") return userSaid(context, user.nature, isLong ? DEEP_TALK : RECENT) || asked(user.ability);
  if (kind === "refusal") return false;
  if (asked(user.draft) || said(context, context.reply, character.letter)) return true;
  if (kind === "advisory")
    return (
      userSaid(context, user.serious, 2) || (only === "idle" && (isLong || asked(user.task) || asked(user.knowledge)))
    );
  if (kind === "task-offer") return asked(user.services);
  const troubled = asked(user.trouble) || asked(user.serious);
  if (only !== "idle") return only === "untroubled" && troubled;
  // "What can I do for you?" is a desk's opener beside a greeting or as the last word, and concern elsewhere.
  const opens =
    said(context, context.reply, situationsOf(context).greeting) || hit.sentence === read(context).own.at(-1);
  return !opens || troubled || isLong;
}
