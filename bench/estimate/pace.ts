import type { Call } from "./calls.js";

/** Seconds a token, and how much more for each token that stands before it. */
export interface TokenCost {
  base: number;
  growth: number;
}

/** A prompt is `kept` for each role, kept only until the other role speaks (`shared`), or never. */
export type Caching = "kept" | "shared" | "none";

/** What a model needs when it is asked one thing at a time. */
export interface Pace {
  /** Seconds for a request that reads next to nothing and writes one token. */
  request: number;
  /** What a question with choices takes beyond that. */
  question: number;
  reading: TokenCost;
  writing: TokenCost;
  caching: Caching;
}

/** How many times as much a model gets done in a second with several conversations at once. */
export interface Gain {
  reading: number;
  writing: number;
  keepsCaches: boolean;
}

export const ALONE: Gain = { reading: 1, writing: 1, keepsCaches: true };

/** The call's share of the wall time. */
export function secondsFor(call: Call, pace: Pace, gain: Gain = ALONE): number {
  const { request, question, reading, writing, caching } = pace;
  const isCached = gain.keepsCaches && (caching === "kept" || (caching === "shared" && !call.followsOtherRole));
  const read = isCached ? call.unseen : call.prompt;
  const written = call.isQuestion ? 0 : Math.max(0, call.written - 1);
  // A batch shares the weights, but each sequence still looks back over its own context, as reading does.
  const unshared =
    read * (reading.base + reading.growth * (call.prompt - read / 2)) +
    written * writing.growth * (call.prompt + written / 2);
  const shared = request + (call.isQuestion ? question : 0) + written * writing.base;
  return unshared / gain.reading + shared / gain.writing;
}
