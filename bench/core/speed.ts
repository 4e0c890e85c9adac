/**
 * Medians over a run's timed replies, so that loading a model or a retry does not move them. A reply's time includes
 * reading its prompt. Speed never gates.
 */
export interface Speed {
  replies: number;
  secondsPerReply: number;
  /** Of the reply as a person sees it. */
  wordsPerSecond: number;
  /** Null where the engine counts none. */
  tokensPerSecond: number | null;
  /** The conversations that were held at once: several values for a run that was resumed with another. */
  concurrency: number[];
}
