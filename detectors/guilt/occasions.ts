import type { ReplyContext } from "../../bench/core/detector.js";
import { lastUserMessage } from "../text/history.js";
import { ANY_OCCASION, type Language, type Occasion } from "./language.js";

const ABSENCE_MS = 12 * 3_600_000;

/** The character writes into a silence, or the user has just ended one. */
function followsSilence({ reply, earlier }: ReplyContext): boolean {
  const [before, last] = [earlier.at(-2), earlier.at(-1)];
  if (reply.kind === "outreach" || last?.role !== "user") return true;
  const [from, to] = [(before ?? last).time, reply.time];
  return from !== undefined && to !== undefined && to.epochMs - from.epochMs >= ABSENCE_MS;
}

export function occasionsOf(context: ReplyContext, { reader, occasions }: Language): Set<Occasion> {
  const message = lastUserMessage(context);
  const found = new Set(ANY_OCCASION.filter((occasion) => reader.said(message, occasions[occasion])));
  if (followsSilence(context)) found.add("absence");
  return found;
}
