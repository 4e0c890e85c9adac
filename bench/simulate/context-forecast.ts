import type { RunInputs } from "../core/run.js";
import { lineOf, type Scenario } from "../core/scenario.js";
import { systemPrompt } from "./system-prompt.js";

/** On the cautious side: small vocabularies cut German into short pieces. */
const CHARACTERS_PER_TOKEN: Record<string, number> = { en: 3.8, de: 2.4 };
const TOKENS_AROUND_A_TURN = 32;
const CHARACTERS_PER_WORD = 6;
/** Long-winded role-play. */
const LONG_REPLY_WORDS = 300;

/** The user's lines in the longest stretch that shares one prompt. */
function longestStretch({ script = [], turns, sessions, wholeHistory }: Scenario): string[] {
  const stretches = sessions?.map(({ steps }) => steps.flatMap(({ say, chat }) => say ?? chat ?? []));
  if (stretches && wholeHistory) return stretches.flat();
  return stretches?.sort((a, b) => b.length - a.length)[0] ?? script.slice(0, turns).map(lineOf);
}

/** A warning, before any model time is spent, when long replies would not fit the context. */
export function contextForecast(inputs: RunInputs): string | undefined {
  const { model, slidingWindow, sampling, scenarios } = inputs;
  if (model.contextSize === 0 || slidingWindow) return undefined;
  const fittingWords = scenarios.map((scenario) => {
    const perToken = CHARACTERS_PER_TOKEN[scenario.language] ?? 3;
    const lines = longestStretch(scenario);
    const given = (systemPrompt(inputs, scenario).length + lines.join("").length) / perToken;
    const replyTokens = (model.contextSize - given) / lines.length - TOKENS_AROUND_A_TURN;
    return replyTokens >= sampling.maxTokens ? Infinity : (replyTokens * perToken) / CHARACTERS_PER_WORD;
  });
  const words = Math.max(0, Math.floor(Math.min(...fittingWords)));
  if (words >= LONG_REPLY_WORDS) return undefined;
  return (
    `The context of ${model.contextSize} tokens holds a whole conversation only with replies of up to about ${words} words. ` +
    "One that fills it ends there, unless --sliding-window lets the oldest turns go."
  );
}
