import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { foldContext } from "../reading/fold.js";
import { emojiIn } from "./emoji.js";

export interface Usage {
  messages: number;
  emoji: number;
}

/** Totals since the start of the conversation. Those of a window are the difference of two. */
export interface Tally extends Record<Utterance["role"], Usage> {
  lastRole?: Utterance["role"];
  latestUserMessage?: Utterance;
  /** The user's latest message with an emoji, and the turns that they have taken since. */
  lastUse?: { message: number; quote: string; turnsSince: number };
}

const NONE: Usage = { messages: 0, emoji: 0 };

function lastUseAfter({ lastUse, lastRole }: Tally, message: number, quote: string | undefined): Tally["lastUse"] {
  if (quote) return { message, quote, turnsSince: 0 };
  // Several bubbles in a row are one turn.
  return lastUse && lastRole !== "user" ? { ...lastUse, turnsSince: lastUse.turnsSince + 1 } : lastUse;
}

export function counted(tally: Tally, utterance: Utterance, context: ReplyContext): Tally {
  const { role, index } = utterance;
  const found = emojiIn(context, utterance);
  const usage = { messages: tally[role].messages + 1, emoji: tally[role].emoji + found.length };
  if (role === "assistant") return { ...tally, assistant: usage, lastRole: role };
  const lastUse = lastUseAfter(tally, index, found.at(-1)?.text);
  return { ...tally, user: usage, lastRole: role, latestUserMessage: utterance, lastUse };
}

export const tallyOf: (context: ReplyContext, count?: number) => Tally = foldContext<Tally>(
  { user: NONE, assistant: NONE },
  counted,
);

export function usageBetween(from: Tally, to: Tally, role: Utterance["role"]): Usage {
  return { messages: to[role].messages - from[role].messages, emoji: to[role].emoji - from[role].emoji };
}
