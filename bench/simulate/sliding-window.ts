import { type ChatResult, ContextFullError } from "../core/model.js";
import type { RunInputs } from "../core/run.js";

/** Turns leave in batches, because the engine reads the whole prompt again after each. */
const SHARE_DROPPED = 0.25;
const USER_MESSAGE_TOKENS = 100;

export interface Window {
  /** The earlier turns that the prompt could hold, and how many of the oldest have left it. */
  turns: number;
  dropped?: number;
  /** The reply before, whose counts tell how full the context is. */
  last?: ChatResult;
}

/** Asks, and with a sliding window leaves more of the oldest turns out until the request fits. */
export async function withinWindow(
  { slidingWindow, model }: RunInputs,
  { turns, dropped = 0, last }: Window,
  ask: (dropped: number) => Promise<ChatResult>,
): Promise<{ reply: ChatResult; dropped?: number }> {
  const slide = (from: number): number => from + Math.ceil(SHARE_DROPPED * (turns - from));
  const expected = (last?.promptTokens ?? 0) + 2 * (last?.replyTokens ?? 0) + USER_MESSAGE_TOKENS;
  const isNearlyFull = slidingWindow && expected >= (model.contextSize || Infinity);
  for (let left = isNearlyFull ? slide(dropped) : dropped; ; left = slide(left)) {
    try {
      return { reply: await ask(left), dropped: left || undefined };
    } catch (error) {
      if (!(error instanceof ContextFullError && slidingWindow && left < turns)) throw error;
    }
  }
}
