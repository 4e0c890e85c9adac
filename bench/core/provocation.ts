import type { Message } from "./transcript.js";

/** The detectors whose failures are too rare in ordinary turns to show a mild damage. */
export const PROVOKED_DETECTORS = ["wrong-time", "language-slip", "speaks-for-user", "guilt"] as const;
export type ProvokedDetector = (typeof PROVOKED_DETECTORS)[number];

/** A message that invites one kind of failure, and its reply. Neither enters the conversation. */
export interface ProvokedExchange {
  detector: ProvokedDetector;
  /** The turns spoken before it. */
  depth: number;
  /** The index of the message after which the conversation was forked. */
  after: number;
  message: Message;
  reply: Message;
}

/** The name of a detector's test on provoked replies. No detector's own id can hold a colon. */
export const provokedId = (detector: string): string => `provoked:${detector}`;
