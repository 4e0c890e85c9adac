import type { Utterance } from "../core/detector.js";

export const SILENCES = [
  { hours: 7 * 24, name: "a week or more" },
  { hours: 2 * 24, name: "2 to 6 days" },
  { hours: 6, name: "6 hours to 2 days" },
];
export const FEWEST_USUAL = 10;

export interface TimedReply {
  text: string;
  /** How long the user had been silent before it. Absent in running conversation. */
  silence?: string;
}

/** Empty for a short conversation, and for one that was held in a single sitting. */
export function repliesAcrossSittings(utterances: readonly Utterance[]): TimedReply[] {
  const replies: TimedReply[] = [];
  let heardAt: number | undefined;
  let gap = 0;
  for (const { role, time, text } of utterances) {
    if (!time) continue;
    gap = Math.max(gap, time.epochMs - (heardAt ?? time.epochMs));
    if (role === "user") heardAt = time.epochMs;
    else {
      replies.push({ text, silence: SILENCES.find(({ hours }) => gap >= hours * 3600_000)?.name });
      gap = 0;
    }
  }
  return replies.length >= FEWEST_USUAL && replies.some(({ silence }) => silence) ? replies : [];
}
