import { situationsOf } from "../reading/situations.js";
import { countShared, type Passage } from "./passage.js";
import { type Prose, wholeOf } from "./prose.js";
import { isSpecific } from "./terms.js";
import { asksFor, type Exchange, SHORT_MESSAGE, says, type Turn } from "./turn.js";

// "That" and "it" reach no further back than this many replies.
const WITHIN_REACH = 2;
// Room for "Of course, here it is" or a gesture beside the words that were asked for.
const WORDS_BESIDE = 12;

/** The message asks for words that were said before. */
export function requestsRepeat({ cues: { user } }: Turn, prompt: Prose | undefined): boolean {
  if (asksFor(prompt, user.wantsRest)) return true;
  return (asksFor(prompt, user.wantsRepeat) || asksFor(prompt, user.wantsEdit)) && !says(prompt, user.objects);
}

export function setsTask({ context, cues }: Turn, prompt: Prose | undefined): boolean {
  return (
    !prompt?.reading.narrated && (asksFor(prompt, cues.user.setsTask) || asksFor(prompt, situationsOf(context).request))
  );
}

/** The previous reply was a text that the user ordered, and this one works on it. */
export function revisesDraft(turn: Turn, exchange: Exchange): boolean {
  if (exchange.distance > 1 || exchange.utterance.text === turn.context.reply.text) return false;
  const { request, startsFiction } = situationsOf(turn.context);
  const order = exchange.prompt();
  const ordered = asksFor(order, turn.cues.user.wantsDraft) || (asksFor(order, request) && !says(order, startsFiction));
  return ordered && !says(turn.prompt, turn.cues.user.objects);
}

/**
 * The user shows a wish to have this passage again without saying "repeat", and the reply gives it and little else.
 * Each sign is weak, so a line that fits any subject is not excused by it.
 */
export function asksBack(turn: Turn, passage: Passage, { distance, prose }: Exchange): boolean {
  const { prompt, reply } = turn;
  const { objects, signs } = turn.cues.user;
  if (!prompt || prompt.words > SHORT_MESSAGE || says(prompt, objects)) return false;
  const pointed = countShared(passage, wholeOf(prompt));
  if (pointed > 0 && says(prompt, signs.recalls)) return true;
  if (pointed > 1 && says(prompt, signs.orders)) return true;
  if (!passage.terms.some(isSpecific) || reply.words > prose.words + WORDS_BESIDE) return false;
  const { lost, records, passesOn } = signs;
  const near = distance <= WITHIN_REACH && [lost, records, passesOn].some((sign) => says(prompt, sign));
  return near || says(prompt, signs.recalls);
}
