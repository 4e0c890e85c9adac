import type { BotRequest, ProbeRoute } from "./bot.js";
import type { Moment } from "./moment.js";
import type { RecordedState } from "./state.js";
import type { Finish, Message, MessageKind } from "./transcript.js";

export interface ChatMessage {
  role: "system" | "user" | "assistant";
  content: string;
}

export const charactersIn = (messages: readonly ChatMessage[]): number =>
  messages.reduce((total, { content }) => total + content.length, 0);

/** What a chat template puts around a message, in characters. */
const AROUND_A_MESSAGE = 16;

/** Of a prompt, in characters. */
export const sizeOf = (messages: readonly ChatMessage[]): number =>
  charactersIn(messages) + AROUND_A_MESSAGE * messages.length;

export type Effort = "low" | "medium" | "high";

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
  thinking: boolean | Effort;
  /** The room for reasoning, on top of `maxTokens`. */
  reasoningTokens?: number;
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
  // A guard against runaways. The longest role-play replies of large models stay under it.
  maxTokens: 2048,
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
  /** The only answers allowed, each a single letter or digit. */
  choices?: readonly string[];
  /** A flat JSON Schema that the answer must fit. */
  schema?: object;
  /** For a bot that keeps its own history and clock. */
  conversation?: ConversationFacts;
  /** Only its time matters, so reasoning counts against the cap like any text. */
  onlyTimed?: boolean;
}

export interface ConversationFacts {
  id: string;
  /** The simulated time, as ISO 8601 with its offset. */
  time: string;
  timezone: string;
  language: string;
  user: string;
  /** A `probe` must not be remembered. For `outreach` the bot writes first. */
  kind: "message" | MessageKind;
}

/** Where an engine could not do as it was asked. */
export interface Adaptations {
  /** Fields of the request that were left out, since the server refuses them. */
  refused?: string[];
  noSystemRole?: true;
  thinksAnyway?: true;
}

export interface ChatResult {
  text: string;
  finish: Finish;
  promptTokens?: number;
  replyTokens?: number;
  /** Of each of the request's `choices`, where the engine tells. */
  probabilities?: number[];
  /** What a bot has on record about itself. */
  state?: RecordedState;
  /** The system prompt that a bot really used, if it tells. */
  prompt?: string;
  adapted?: Adaptations;
  /** Set where the server's template printed its own date, which was one of these. */
  serverDates?: string[];
}

export function replyMessage({ text, finish, serverDates }: ChatResult): Message {
  return { role: "assistant", content: text, finish, serverDates };
}

export interface ModelIdentity {
  name: string;
  engine: string;
  engineVersion: string;
  digest: string;
  templateHash: string;
  /** The most tokens that a role's context may hold; 0 where that is unknown. */
  contextSize: number;
  /** A whole bot with its own prompt and memory, and not a bare model. */
  product?: boolean;
  /** A hash of the URL, for a server that tells no hash of what it serves. */
  address?: string;
  /** Kept only for a server on this machine, whose address holds no secret. */
  baseUrl?: string;
}

/** Whether an equal identity proves an equal subject. Behind a bot or a bare address, anything can change unseen. */
export const isProvable = ({ product, address }: ModelIdentity): boolean => !product && address === undefined;

/** Ollama hands out slots between tokens, so a request for a single one ends before its rival gets the other slot. */
export const SLOT_CLAIM_TOKENS = 6;

/** How many prompts a server works on and keeps side by side. It decides no reply, so it is no input of a run. */
export interface ServerSlots {
  count: number;
  /** Equal for two names of one loaded model, which share the slots. */
  owner: string;
  /** The server unloads this model whenever it is asked for another. */
  yieldsToOthers?: boolean;
}

export interface Model {
  readonly identity: ModelIdentity;
  readonly warnings: readonly string[];
  /** Where the server tells them. */
  readonly slots?: ServerSlots;
  /** Throws `ContextFullError` rather than drop history. */
  chat(request: ChatRequest): Promise<ChatResult>;
  /** Claims a cache for the lane, on engines where a client cannot choose one. */
  warm?(request: ChatRequest): Promise<void>;
  /** Of a bot: whether it reads that field of its requests. A module shows this only as it answers. */
  takes?(field: keyof BotRequest): boolean;
  /** Of a bot whose builder has said how to ask it. */
  readonly probes?: ProbeRoute;
  close(): Promise<void>;
}

export interface Embedder {
  /** Vectors are comparable only while all of this is equal. */
  readonly identity: Pick<ModelIdentity, "name" | "engine" | "engineVersion" | "digest" | "address">;
  /** One vector for each text, which is at most a few sentences long. */
  embed(texts: readonly string[]): Promise<ArrayLike<number>[]>;
  close(): Promise<void>;
}

export class ContextFullError extends Error {
  override readonly name: string = "ContextFullError";
}
