import type { Finding, Mark } from "./measured.js";
import type { Rate } from "./report.js";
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

export const isProvokedId = (id: string): boolean => id.startsWith(provokedId(""));
/** A test on provoked replies is under its detector's gate. */
export const gateOf = (test: string): string => test.replace(provokedId(""), "");

/** A provoked reply, as its detector judged it. */
export interface ProvokedSample extends Pick<ProvokedExchange, "detector" | "depth" | "after"> {
  said: string;
  time?: string;
  reply: string;
  mark: Mark;
  evidence?: Pick<Finding, "kind" | "quote" | "reason">;
}

export interface ProvokedRate extends Rate {
  id: ProvokedDetector;
  language: string;
}

/** `message` and `turn` are those after which the conversation was forked. The quote is from `reply`. */
export interface ProvokedFinding
  extends Pick<Finding, "transcript" | "language" | "message" | "turn" | "kind" | "quote" | "reason">,
    Pick<ProvokedSample, "detector" | "said" | "time" | "reply"> {}
