import { groupBy, unique } from "../core/collections.js";
import { slotsOf } from "../core/run.js";
import type { Speed } from "../core/speed.js";
import { countWords } from "../core/text.js";
import { cleanReply } from "../measure/clean/clean-reply.js";
import { median } from "../stats/summary.js";
import type { RunSource } from "../store/baseline-file.js";

/** Null for a run without times. */
export function speedOf({ manifest, conversation, timings }: RunSource): Speed | null {
  const byConversation = groupBy(timings(), (timing) => timing.conversation);
  const replies = slotsOf(manifest).flatMap(({ id }) => {
    const own = byConversation.get(id) ?? [];
    const turns = own.length > 0 ? conversation(id).turns : [];
    return own.flatMap((timing) => {
      const reply = turns[timing.turn - 1]?.reply;
      return reply ? { ...timing, ...reply } : [];
    });
  });
  const secondsPerReply = median(replies.map(({ seconds }) => seconds));
  if (secondsPerReply === null) return null;
  return {
    replies: replies.length,
    secondsPerReply,
    wordsPerSecond:
      median(replies.map(({ text, seconds }) => countWords(cleanReply(text, manifest.inputs).text) / seconds)) ?? 0,
    tokensPerSecond: median(replies.flatMap(({ replyTokens, seconds }) => (replyTokens ? replyTokens / seconds : []))),
    concurrency: unique(replies.map(({ concurrency }) => concurrency)).sort((a, b) => a - b),
  };
}

/** A reply takes longer while others are written beside it. */
export function concurrencyWarnings(runs: readonly { name: string; speed: Speed | null }[]): string[] {
  const timed = runs.flatMap(({ name, speed }) => (speed ? { name, concurrency: speed.concurrency } : []));
  if (unique(timed.flatMap(({ concurrency }) => concurrency)).length < 2) return [];
  const held = [...groupBy(timed, ({ concurrency }) => concurrency.join(" and "))].map(
    ([count, own]) => `${count} for ${own.map(({ name }) => name).join(", ")}`,
  );
  return [`The speeds are not comparable, since the concurrency differed: ${held.join("; ")}.`];
}
