import type { Progress } from "../core/progress.js";

/** A part of a request that must be neither printed nor stored. */
export interface Secret {
  value: string;
  /** Of the variable, header or parameter that holds it. */
  name?: string;
  /** A whole path, query or header, whose parts are listed too. */
  isCompound?: boolean;
}

export interface ModelSettings {
  /** Per lane, and at most the model's trained length. Without it, the context grows as it is needed. */
  contextSize?: number;
  /** How many prompts grow side by side: roles times concurrent conversations. */
  lanes: number;
  threads?: number;
  /** How long a server may stay silent before the request is tried again. */
  timeoutSeconds: number;
  /** The pause before each further try. */
  retryPausesMs?: readonly number[];
  /** For `openai:` models: the address up to and with `/v1`. */
  baseUrl?: string;
  /** The environment variable that holds its key. */
  apiKeyEnv?: string;
  /** Besides that key, and those in `baseUrl` and OLLAMA_HOST. */
  secrets?: readonly Secret[];
  progress: Progress;
}
