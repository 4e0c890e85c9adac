import type { ChatResult } from "../core/model.js";
import { sum } from "../stats/summary.js";

/** The likeliest choice, with the shares that the choices have among themselves. Undefined if none has any weight. */
export function likeliest(choices: readonly string[], weights: readonly number[]): ChatResult | undefined {
  const total = sum(weights);
  const text = choices[weights.indexOf(Math.max(...weights))];
  return total > 0 && text
    ? { text, finish: "stop", probabilities: weights.map((weight) => weight / total) }
    : undefined;
}

export interface TokenOdds {
  token: string;
  top_logprobs?: { token: string; logprob: number }[];
}

/** From a server's log probabilities, at the first place where it wrote one of the choices. */
export function fromLogprobs(
  choices: readonly string[] | undefined,
  odds: readonly TokenOdds[],
): ChatResult | undefined {
  if (!choices) return undefined;
  const bare = (token: string): string => token.replace(/[\s"]/g, "");
  const rivals = odds.find(({ token }) => choices.includes(bare(token)))?.top_logprobs ?? [];
  const weightOf = (choice: string): number =>
    sum(rivals.filter(({ token }) => bare(token) === choice).map(({ logprob }) => Math.exp(logprob)));
  return likeliest(choices, choices.map(weightOf));
}

export const TOP_LOGPROBS = 20;

/** What constrains a server's answer, if anything does. */
export function answerSchema({
  choices,
  schema,
}: {
  choices?: readonly string[];
  schema?: object;
}): object | undefined {
  return choices ? { type: "string", enum: choices } : schema;
}
