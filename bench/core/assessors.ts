import type { ModelIdentity } from "./model.js";

/** An embedder behind a cache, for text of any length. */
export interface Meanings {
  readonly name: string;
  /** Changes with the weights and the engine. */
  readonly key: string;
  /** Of length 1. Another `take` is computed anew, to see whether the model agrees with itself. */
  vectorsOf(texts: readonly string[], take?: number): Promise<Float32Array[]>;
}

export interface JudgePrompt {
  /** What stays the same over many questions comes first, so that the engine reads it once. */
  system: string;
  question: string;
  take?: number;
}

/** A chat model behind a cache. An answer that is still unusable on the second try is undefined. */
export interface Judge {
  readonly identity: ModelIdentity;
  readonly key: string;
  /** The weight of each choice: its probability or, where the engine gives none, 1 for the one it wrote. */
  weigh(prompt: JudgePrompt, choices: readonly string[]): Promise<number[] | undefined>;
  fill(prompt: JudgePrompt, schema: object, maxTokens: number): Promise<Record<string, unknown> | undefined>;
}

/** The embedder and the judge, each opened when it is first needed. */
export interface Assessors {
  meanings(): Promise<Meanings>;
  /** Undefined unless the user named one. */
  judge(): Promise<Judge | undefined>;
}
