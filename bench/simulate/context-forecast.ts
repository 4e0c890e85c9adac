import type { RunInputs } from "../core/run.js";
import type { Scenario } from "../core/scenario.js";
import { plural } from "../core/text.js";
import { systemPrompt } from "./system-prompt.js";

/** On the cautious side: small vocabularies cut German into short pieces. */
const CHARACTERS_PER_TOKEN: Record<string, number> = { en: 3.8, de: 2.4 };
const TOKENS_AROUND_A_TURN = 32;
export const USUAL_SHARE_OF_CAP = 0.7;

/** The user's lines in the longest stretch that shares one prompt. */
function longestStretch({ script = [], turns, sessions }: Scenario): string[] {
  const stretches = sessions?.map(({ steps }) => steps.flatMap(({ say, chat }) => say ?? chat ?? []));
  return stretches?.sort((a, b) => b.length - a.length)[0] ?? script.slice(0, turns);
}

/** A warning, before any model time is spent, when conversations will probably not fit the context. */
export function contextForecast(inputs: RunInputs): string | undefined {
  const { contextSize, product } = inputs.model;
  if (product) return undefined;
  const needs = inputs.scenarios
    .map((scenario) => {
      const { language } = scenario;
      const lines = longestStretch(scenario);
      const turns = lines.length;
      const characters = systemPrompt(inputs, scenario).length + lines.join("").length;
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
