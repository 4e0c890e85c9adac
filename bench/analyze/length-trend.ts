import type { MeasuredConversation } from "../core/measured.js";
import { BLOCK_TURNS, type LengthTrend } from "../core/report.js";
import { meanInterval } from "../stats/intervals.js";
import { ALPHA, differing, FEWEST_DIFFERING, twoSidedSignFlipTest } from "../stats/sign-flip.js";
import { mean, slope } from "../stats/summary.js";

/** Among fewer replies, a difference in length is one between two answers, and no drift. */
const FEWEST_REPLIES = 5;

/** Each conversation's slope is taken as a share of its own mean, so that a terse one weighs as much as a wordy one. */
export function lengthTrend(conversations: readonly Pick<MeasuredConversation, "turns" | "words">[]): LengthTrend {
  const fitted = conversations.flatMap(({ turns, words }) => {
    const points = words.map((y, reply) => ({ x: (turns[reply] ?? 0) / BLOCK_TURNS, y }));
    const rise = words.length < FEWEST_REPLIES ? undefined : slope(points);
    const span = (points.at(-1)?.x ?? 0) - (points[0]?.x ?? 0);
    return rise === undefined ? [] : { rise, share: (rise * span) / (mean(words) || 1) };
  });
  const shares = fitted.map(({ share }) => share);
  const rises = fitted.map(({ rise }) => rise);
  const [p = null] = differing(shares) >= FEWEST_DIFFERING ? twoSidedSignFlipTest([shares]) : [];
  const direction = mean(shares) > 0 ? "longer-later" : "shorter-later";
  return {
    verdict: p === null ? "too-few-conversations" : p <= ALPHA ? direction : "no-trend-detected",
    conversations: fitted.length,
    slope: fitted.length > 0 ? mean(rises) : null,
    interval: differing(rises) > 0 ? meanInterval(rises) : null,
    change: fitted.length > 0 ? mean(shares) : null,
    p,
  };
}
