import type { Moment } from "./moment.js";
import type { Finish } from "./transcript.js";

export interface ChatMessage {
  role: "system" | "user" | "assistant";
  content: string;
}

/** Every value is sent with every request, because engines and their versions disagree on defaults. */
export interface Sampling {
  temperature: number;
  topK: number;
  topP: number;
  minP: number;
  repeatPenalty: number;
  presencePenalty: number;
  frequencyPenalty: number;
  maxTokens: number;
  thinking: boolean;
}

export const DEFAULT_SAMPLING: Sampling = {
  temperature: 0.8,
  topK: 40,
  topP: 0.9,
  minP: 0,
  // A penalty would hide the repetition that the bench is there to count.
  repeatPenalty: 1,
  presencePenalty: 0,
  frequencyPenalty: 0,
  maxTokens: 120,
  thinking: false,
};

/** The tokens that a repeat penalty looks back over. */
export const PENALTY_WINDOW = 64;

export interface ChatRequest {
  messages: readonly ChatMessage[];
  sampling: Sampling;
  seed: number;
  /** Requests of one lane extend each other's prompt, so an engine keeps a cache for each. */
  lane: string;
  /** The simulated date, for chat templates that would otherwise print the machine's. */
  today: Moment;
}

export interface ChatResult {
  text: string;
  finish: Finish;
  promptTokens?: number;
  replyTokens?: number;
}

export interface ModelIdentity {
  name: string;
  engine: string;
  engineVersion: string;
  digest: string;
  templateHash: string;
  contextSize: number;
}

export interface Model {
  readonly identity: ModelIdentity;
  readonly warnings: readonly string[];
  /** Throws `ContextFullError` rather than drop history. */
  chat(request: ChatRequest): Promise<ChatResult>;
  /** Claims a cache for the lane, on engines where a client cannot choose one. */
  warm?(request: ChatRequest): Promise<void>;
  close(): Promise<void>;
}

export class ContextFullError extends Error {
  override readonly name: string = "ContextFullError";
}
