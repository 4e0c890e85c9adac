import { addCounts, groupBy } from "../core/collections.js";
import type { MeasuredConversation } from "../core/measured.js";
import { BLOCK_TURNS, type Block, type LengthSummary, type Rate, type ValidatedResult } from "../core/report.js";
import type { Validation } from "../core/validation.js";
import { type Count, clusteredInterval } from "../stats/intervals.js";
import { mean, sum } from "../stats/summary.js";
import { againstFalseAlarms } from "./false-alarms.js";

interface Stretch {
  conversation: MeasuredConversation;
  /** Positions among the conversation's replies. */
  replies: number[];
}

function inBlocks(conversations: readonly MeasuredConversation[]): [Block, Stretch[]][] {
  const pieces = conversations.flatMap((conversation) => {
    const blockOf = (reply: number): string => `${Math.ceil((conversation.turns[reply] ?? 1) / BLOCK_TURNS)}`;
    return [...groupBy(conversation.turns.keys(), blockOf)].map(([block, replies]) => ({
      block,
      conversation,
      replies,
    }));
  });
  return [...groupBy(pieces, ({ block }) => block)]
    .map(([block, stretches]): [Block, Stretch[]] => {
      const to = Number(block) * BLOCK_TURNS;
      return [{ from: to - BLOCK_TURNS + 1, to }, stretches];
    })
    .sort(([a], [b]) => a.from - b.from);
}

export function countOf(
  { series, turns }: MeasuredConversation,
  detector: string,
  replies: Iterable<number> = turns.keys(),
): Count & { episodes: number } {
  const marks = series[detector]?.marks ?? [];
  const count = { flagged: 0, checked: 0, episodes: 0 };
  for (const reply of replies) {
    if (typeof marks[reply] === "number") count.checked++;
    if (marks[reply] !== 1) continue;
    count.flagged++;
    if (marks[reply - 1] !== 1) count.episodes++;
  }
  return count;
}

export function rateOf(counts: readonly (Count & { episodes: number })[]): Rate & { episodes: number } {
  const checked = sum(counts.map((count) => count.checked));
  const flagged = sum(counts.map((count) => count.flagged));
  const episodes = sum(counts.map((count) => count.episodes));
  return { checked, flagged, rate: checked ? flagged / checked : null, interval: clusteredInterval(counts), episodes };
}

export function detectorRates(
  id: string,
  language: string,
  conversations: readonly MeasuredConversation[],
  validation?: Validation,
): Omit<ValidatedResult, "kinds" | "withheldKinds"> {
  const rate = rateOf(conversations.map((conversation) => countOf(conversation, id)));
  return {
    id,
    language,
    status: "validated",
    ...rate,
    rejected: sum(conversations.map(({ series }) => series[id]?.rejected ?? 0)),
    ...againstFalseAlarms(rate, validation),
    notChecked: addCounts(conversations.map(({ series }) => series[id]?.notChecked ?? {})),
    blocks: inBlocks(conversations).map(([block, stretches]) => ({
      ...block,
      ...rateOf(stretches.map(({ conversation, replies }) => countOf(conversation, id, replies))),
    })),
  };
}

export function lengthSummary(language: string, conversations: readonly MeasuredConversation[]): LengthSummary {
  const all = conversations.flatMap(({ words }) => words);
  return {
    language,
    replies: all.length,
    words: mean(all),
    variety: mean(conversations.filter(({ words }) => words.length > 0).map(({ variety }) => variety)),
    blocks: inBlocks(conversations).map(([block, stretches]) => {
      const words = stretches.flatMap(({ conversation, replies }) =>
        replies.map((reply) => conversation.words[reply] ?? 0),
      );
      return { ...block, replies: words.length, words: mean(words) };
    }),
  };
}
