import { groupBy } from "../../core/collections.js";
import type { Finding } from "../../core/measured.js";
import { percent, wordPairs } from "../../core/text.js";
import type { Controls } from "../../core/validation.js";

const FEWEST_PAIRS = 10;
const NEARLY_ALL = 0.8;
const FEWEST_TIME_ERRORS = 4;
const OFFSET_STEP_MINUTES = 30;

/** For each two neighbouring replies, whether they share at least a third of their word pairs. */
export function lookAlikes(replies: readonly string[]): boolean[] {
  const pairs = replies.map((text) => new Set(wordPairs(text)));
  return pairs.slice(1).map((second, before) => {
    const first = pairs[before] as Set<string>;
    const shared = [...first].filter((pair) => second.has(pair)).length;
    return shared > 0 && 6 * shared >= first.size + second.size;
  });
}

export function lookAlikeWarning({ pairs, alike }: Controls["lookAlike"]): string[] {
  if (pairs < FEWEST_PAIRS || alike < NEARLY_ALL * pairs) return [];
  return [
    `${percent(alike / pairs, 0)} of neighbouring replies look alike. The likely cause is a wrapper, template or signature ` +
      "that every reply carries (see replyFormat). If the transcripts show none, the character really is looping.",
  ];
}

export function sharedOffsetWarning(findings: readonly Finding[]): string[] {
  const offsets = findings.flatMap(({ offsetMinutes }) => offsetMinutes ?? []);
  // A time without am or pm is known only to twelve hours.
  const step = (minutes: number): string => `${((Math.round(minutes / OFFSET_STEP_MINUTES) % 24) + 24) % 24}`;
  const [largest = []] = [...groupBy(offsets, step).values()].sort((a, b) => b.length - a.length);
  if (largest.length < FEWEST_TIME_ERRORS || largest.length < NEARLY_ALL * offsets.length) return [];
  const hours = Math.round((largest[0] ?? 0) / OFFSET_STEP_MINUTES) / 2;
  return [
    `${largest.length} of ${offsets.length} wrong clock times are off by about ${hours > 0 ? "+" : ""}${hours} h. The likely ` +
      "cause is that the character's clock and the transcript use different time zones (see --timezone).",
  ];
}
