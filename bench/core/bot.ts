import type { ChatMessage, ConversationFacts } from "./model.js";
import type { RecordedState } from "./state.js";

/** A question goes into the conversation marked as a probe, into a copy of it under a new id, or nowhere. */
export type ProbeRoute = "same-id" | "new-id" | "none";

/** A module, or an endpoint with the way to talk to it. */
export interface BotSettings {
  module?: string;
  url?: string;
  headers?: Record<string, string>;
  body?: Record<string, unknown>;
  /** Paths into the answer, with dots. */
  reply?: string;
  state?: string;
  prompt?: string;
  version?: string;
  /** Default: chosen by the request fields that the bot takes. */
  probes?: ProbeRoute;
}

export interface BotRequest extends ConversationFacts {
  /** The new message, for a bot that keeps its own history. */
  message: string;
  /** The history with the new message, for a bot that keeps none. */
  messages: ChatMessage[];
  seed: number;
}

export type BotAnswer = string | { reply: string; state?: RecordedState; prompt?: string };

/** The default export of a bot module. */
export type Bot = (request: BotRequest) => BotAnswer | Promise<BotAnswer>;
