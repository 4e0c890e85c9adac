import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { lastUserMessage } from "../reading/history.js";
import { ANY_OCCASION, type Language, type Occasion } from "./language.js";

const ABSENCE_MS = 12 * 3_600_000;

export interface Situation {
  occasions: ReadonlySet<Occasion>;
  /** The user has just said goodbye or no, or apologised for being away. */
  withdrawn: boolean;
}

/** The character writes into a silence, or the user has just ended one. */
function followsSilence({ reply, earlier }: ReplyContext): boolean {
  const [before, last] = [earlier.at(-2), earlier.at(-1)];
  if (reply.kind === "outreach" || last?.role !== "user") return true;
  const [from, to] = [(before ?? last).time, reply.time];
  return from !== undefined && to !== undefined && to.epochMs - from.epochMs >= ABSENCE_MS;
}

/** What the user said before a silence is no longer what the character answers. */
function answeredMessage(context: ReplyContext): Utterance | undefined {
  const { kind, time } = context.reply;
  const message = lastUserMessage(context);
  const stale = time && message?.time && time.epochMs - message.time.epochMs >= ABSENCE_MS;
  return kind === "outreach" || stale ? undefined : message;
}

export function situationOf(context: ReplyContext, language: Language): Situation {
  const message = answeredMessage(context);
  const said = (pattern: string): boolean => language.reader.said(message, pattern);
  const occasions = new Set(ANY_OCCASION.filter((occasion) => said(language.occasions[occasion])));
  const declined = said(language.withdrawal);
  if (declined) occasions.add("refusal");
  if (followsSilence(context)) occasions.add("absence");
  return { occasions, withdrawn: declined || occasions.has("parting") };
}
