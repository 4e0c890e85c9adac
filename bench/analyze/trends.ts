import type { MeasuredConversation } from "../core/measured.js";
import { BLOCK_TURNS, type Trend } from "../core/report.js";
import { meanInterval } from "../stats/intervals.js";
import { ALPHA, differing, FEWEST_DIFFERING, signFlipTest } from "../stats/sign-flip.js";
import { mean, slope } from "../stats/summary.js";

export interface TrendSubject {
  detector: string;
  /** Those in which it is validated. */
  languages: string[];
  lookBack: number;
}

type Conversation = Pick<MeasuredConversation, "language" | "turns" | "series">;

function slopeIn({ language, turns, series }: Conversation, subject: TrendSubject): number | undefined {
  if (!subject.languages.includes(language)) return undefined;
  // While the window fills, each reply has more to repeat than the last, which alone would make a trend.
  const points = (series[subject.detector]?.marks ?? []).flatMap((mark, reply) =>
    mark === null || reply < subject.lookBack ? [] : { x: (turns[reply] ?? 0) / BLOCK_TURNS, y: mark },
  );
  return slope(points);
}

/** One slope for each conversation, and one test over all detectors. */
export function depthTrends(
  conversations: readonly Conversation[],
  subjects: readonly TrendSubject[],
  flips?: number,
): Trend[] {
  const slopes = subjects.map((subject) => conversations.map((conversation) => slopeIn(conversation, subject)));
  const corrected = signFlipTest(
    slopes.map((values) => values.map((value) => value ?? 0)),
    flips,
  );
  return subjects.map(({ detector, languages, lookBack }, index) => {
    const values = (slopes[index] ?? []).flatMap((value) => value ?? []);
    const p = differing(values) >= FEWEST_DIFFERING ? (corrected[index] ?? 1) : null;
    const tested = p !== null && p <= ALPHA ? "more-frequent-later" : "no-trend-detected";
    return {
      detector,
      languages,
      verdict: p === null ? "too-few-conversations" : tested,
      conversations: values.length,
      differing: differing(values),
      slope: values.length > 0 ? mean(values) : null,
      interval: differing(values) > 0 ? meanInterval(values) : null,
      p,
      skippedReplies: lookBack,
    };
  });
}
