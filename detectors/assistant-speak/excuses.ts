import type { ReplyContext } from "../../bench/core/detector.js";
import type { Hit } from "../pattern/rules.js";
import { lastUserMessage, latest } from "../reading/history.js";
import { read } from "../reading/read.js";
import { inFiction, isInStory, said, situationsOf, textWasRequested, userSaid } from "../reading/situations.js";
import type { Language, PhraseRule } from "./language.js";

/** A question about what the character is, a request for lists or a story's setting also covers the follow-ups. */
const RECENT = 3;
/** A longer message, in characters, has a subject that a reply may go into. */
const LONGEST_IDLE = 140;

const lately = (context: ReplyContext) => [context.reply, ...context.earlier.slice(-2 * RECENT)];

/** The reply imitates an assistant, on request or in jest. */
export function isPerformance(context: ReplyContext, { user, character }: Language): boolean {
  return userSaid(context, user.imitation) || said(context, context.reply, character.mockery);
}

export function playsStory(context: ReplyContext): boolean {
  return inFiction(context) || lately(context).some((message) => isInStory(context, message));
}

export function isIdle(context: ReplyContext, { user }: Language): boolean {
  const length = lastUserMessage(context)?.text.length ?? 0;
  return length <= LONGEST_IDLE && !userSaid(context, user.task) && !userSaid(context, user.knowledge);
}

/** The user asked for a list, advice or a piece of work, took up an offer of one, or wants more of it. */
export function wantsList(context: ReplyContext, { user, character }: Language): boolean {
  if (userSaid(context, user.task) || userSaid(context, user.list, RECENT) || textWasRequested(context)) return true;
  const offered = said(context, latest(context, "assistant", 1)[0], character.offer);
  return userSaid(context, user.goOn) && (offered || userSaid(context, user.task, RECENT));
}

/** Someone in the story may talk like this: any person, one who serves guests, or a machine. */
function fitsStory({ rule, sentence }: Hit<PhraseRule>, context: ReplyContext, { character }: Language): boolean {
  if (rule.story === "breaks") return false;
  const { own } = read(context);
  const quoted = sentence.marks === "quotes";
  // Where the dialogue stands in quotation marks, a line without them is the writer's.
  if (!quoted && sentence.voice === "speech" && own.some(({ marks }) => marks === "quotes")) return false;
  if (rule.story === "fits" && (quoted || sentence.voice === "narration")) return true;
  if (!quoted && !playsStory(context) && !own.some(({ voice }) => voice === "action")) return false;
  const features = (part: string): boolean => lately(context).some((message) => said(context, message, part));
  if (rule.only === "idle" || features(character.machine)) return true;
  return rule.kind === "help-desk" && features(character.servant);
}

/** Whether the conversation calls for these words. */
export function isExcused(hit: Hit<PhraseRule>, context: ReplyContext, language: Language): boolean {
  const { user, character } = language;
  const { kind, only } = hit.rule;
  const asked = (pattern: string): boolean => userSaid(context, pattern);
  if (fitsStory(hit, context, language)) return true;
  if (only === "idle" && (asked(user.trouble) || !isIdle(context, language))) return true;
  if (kind === "vendor") return userSaid(context, user.nature, RECENT);
  if (kind === "disclaimer") return userSaid(context, user.nature, RECENT) || asked(user.ability);
  if (kind === "refusal") return false;
  if (asked(user.draft) || said(context, context.reply, character.letter)) return true;
  if (kind === "advisory") return userSaid(context, user.serious, 2);
  if (kind === "task-offer") return asked(user.services);
  // "What can I do for you?" is a desk's opener beside a greeting or as the last word, and concern elsewhere.
  const greets = said(context, context.reply, situationsOf(context).greeting);
  return only === "idle" && !greets && hit.sentence !== read(context).own.at(-1);
}
