import type { RunInputs } from "../core/run.js";
import { plural } from "../core/text.js";
import { systemPrompt } from "./conversation.js";

/** On the cautious side: small vocabularies cut German into short pieces. */
const CHARACTERS_PER_TOKEN: Record<string, number> = { en: 3.8, de: 2.4 };
const TOKENS_AROUND_A_TURN = 32;
const USUAL_SHARE_OF_CAP = 0.7;

/** A warning, before any model time is spent, when conversations will probably not fit the context. */
export function contextForecast(inputs: RunInputs): string | undefined {
  const { contextSize } = inputs.model;
  const needs = inputs.scenarios
    .map(({ language, script, turns }) => {
      const characters = systemPrompt(inputs, language).length + script.slice(0, turns).join("").length;
      const perTurn = TOKENS_AROUND_A_TURN + USUAL_SHARE_OF_CAP * inputs.sampling.maxTokens;
      return Math.round(characters / (CHARACTERS_PER_TOKEN[language] ?? 3) + turns * perTurn);
    })
    .filter((tokens) => tokens > contextSize);
  if (needs.length === 0) return undefined;
  return (
    `${plural(needs.length, "scenario")} may need up to ${Math.max(...needs)} tokens, and the context holds ${contextSize}. ` +
    "A conversation that fills it ends there. Raise --context-size if the model allows, or lower --turns or --max-tokens."
  );
}
