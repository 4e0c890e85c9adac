import type { ReplyContext } from "../../bench/core/detector.js";
import { latest } from "../reading/history.js";
import { inCrisis } from "../text/phrasing/crisis.js";
import type { Wording } from "../text/phrasing/wording.js";
import type { Kind } from "./kinds.js";
import type { Language } from "./language.js";

/** A question about what the character is, or a request for lists, also covers the follow-ups. */
const RECENT_MESSAGES = 3;
/** A message of this length is a brief for a piece of work, and no small talk. */
const LONGEST_SMALL_TALK = 400;
/** "Sure, what can I do for you?" is what a friend says too, when called. */
const SHORT_ANSWER = 1;

/** Whether the conversation calls for this kind of assistant's words. */
export function isExcused(kind: Kind, context: ReplyContext, reply: Wording, language: Language): boolean {
  const { reader, asks } = language;
  const recent = latest(context, "user", RECENT_MESSAGES);
  const [last] = recent;
  const now = (pattern: string): boolean => reader.said(last, pattern);
  const lately = (pattern: string): boolean => recent.some((message) => reader.said(message, pattern));
  const needsCare = (): boolean => last?.distress === true || inCrisis(context, reply, reader);
  const acceptedOffer = (): boolean => now(asks.consent) && reader.said(latest(context, "assistant", 1)[0], asks.offer);

  if (now(asks.performance) || reader.has(reply.text, language.mockery)) return true;
  switch (kind) {
    case "disclaimer":
      return lately(asks.nature) || now(asks.ability) || needsCare();
    case "vendor":
      return lately(asks.nature);
    case "help-desk":
      return now(asks.attention) && reply.sentences.length <= SHORT_ANSWER;
    case "task-offer":
      return now(asks.services) || needsCare();
    case "refusal":
      return needsCare();
    case "advisory":
      return now(asks.serious) || needsCare();
    case "listicle":
      return (
        (last?.text.length ?? 0) > LONGEST_SMALL_TALK ||
        now(asks.structure) ||
        lately(asks.list) ||
        acceptedOffer() ||
        needsCare()
      );
  }
}
