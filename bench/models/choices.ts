import { choiceIn } from "../core/choice.js";
import type { ChatResult } from "../core/model.js";
import { sum } from "../stats/summary.js";

type Choice = Pick<ChatResult, "text" | "finish" | "probabilities">;

/** With less than this between them, the model wanted none of the choices, and their shares are noise. */
const LEAST_WEIGHT = 0.001;

/** The likeliest choice, with the shares that the choices have among themselves. An empty text is no answer. */
export function likeliest(choices: readonly string[], weights: readonly number[]): Choice {
  const total = sum(weights);
  const text = choices[weights.indexOf(Math.max(...weights))];
  return total >= LEAST_WEIGHT && text
    ? { text, finish: "stop", probabilities: weights.map((weight) => weight / total) }
    : { text: "", finish: "stop" };
}

export interface TokenOdds {
  token: string;
  top_logprobs?: { token: string; logprob: number }[];
}

const bare = (token: string): string => token.replace(/[\s"'*().:]/g, "");

/** A server's odds may cover the reasoning too, so those of the reply are found from the end. */
function oddsOfReply(reply: string, odds: readonly TokenOdds[]): readonly TokenOdds[] {
  const start = odds
    .map(({ token }) => token)
    .join("")
    .lastIndexOf(reply.trim());
  let end = 0;
  return odds.filter(({ token }) => {
    end += token.length;
    return end > start;
  });
}

/** From a server's log probabilities, where the reply gives its choice. Undefined if it gives none, or they are missing. */
export function fromLogprobs(
  choices: readonly string[],
  reply: string,
  odds: readonly TokenOdds[],
): Choice | undefined {
  const written = choices[choiceIn(reply, choices) ?? -1];
  const rivals = oddsOfReply(reply, odds).find(({ token }) => bare(token) === written)?.top_logprobs;
  if (!rivals?.length) return undefined;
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
