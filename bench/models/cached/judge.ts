import { setTimeout as sleep } from "node:timers/promises";
import type { Judge, JudgePrompt } from "../../core/assessors.js";
import { choiceIn, objectIn } from "../../core/choice.js";
import { hashOf } from "../../core/hash.js";
import { type ChatRequest, type ChatResult, ContextFullError, DEFAULT_SAMPLING, type Model } from "../../core/model.js";
import { momentOf } from "../../core/moment.js";
import { AnswerCache } from "./answer-cache.js";

/** The first try takes the likeliest words, so only a warmer one can turn out differently. */
const TEMPERATURES = [0, 0.5];
/** llama.cpp lets a model put a code fence around the letter. */
const CHOICE_TOKENS = 24;

type Constraint = Pick<ChatRequest, "choices" | "schema">;

export function cachedJudge(model: Model, afresh: boolean, pauseSeconds: number = 0): Judge {
  const { name: _name, contextSize: _size, ...identity } = model.identity;
  const cache = new AnswerCache<ChatResult>("judgements", identity, afresh);
  // Some templates print a date, which must not be the machine's.
  const today = momentOf("2026-01-01T12:00", "UTC");

  async function ask<Answer>(
    { system, question, take = 0 }: JudgePrompt,
    constraint: Constraint,
    maxTokens: number,
    read: (result: ChatResult) => Answer | undefined,
  ): Promise<Answer | undefined> {
    for (const temperature of TEMPERATURES) {
      const request: ChatRequest = {
        messages: [
          { role: "system", content: system },
          { role: "user", content: question },
        ],
        sampling: { ...DEFAULT_SAMPLING, temperature, maxTokens },
        seed: take + 1,
        lane: "judge",
        today,
        ...constraint,
      };
      let result = cache.get(request);
      if (!result) {
        if (pauseSeconds > 0) await sleep(pauseSeconds * 1000);
        result = await model.chat(request).catch((error): undefined => {
          if (!(error instanceof ContextFullError)) throw error;
        });
        if (!result) return undefined;
        cache.set(request, result);
      }
      const answer = read(result);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  return {
    identity: model.identity,
    key: hashOf(identity),
    weigh: (prompt, choices) =>
      ask(prompt, { choices }, CHOICE_TOKENS, ({ text, probabilities }) => {
        const written = choiceIn(text, choices);
        return (
          probabilities ?? (written === undefined ? undefined : choices.map((_, index) => Number(index === written)))
        );
      }),
    fill: (prompt, schema, maxTokens) => ask(prompt, { schema }, maxTokens, ({ text }) => objectIn(text)),
  };
}
