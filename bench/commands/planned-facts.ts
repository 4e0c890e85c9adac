import type { PersonaFact } from "../core/facts.js";
import type { RunInputs } from "../core/run.js";
import type { Scenario } from "../core/scenario.js";
import type { Config } from "../importers/config.js";
import type { Persona } from "../importers/persona.js";

/** The config's and the persona's. Where neither has any, the candidate is held to the baseline's. */
export function factsToAsk(config: Config, persona: Persona, baseline?: RunInputs): RunInputs["facts"] {
  const written = [...(config.facts ?? []), ...(persona.facts ?? [])];
  const factsIn = (code: string): PersonaFact[] => {
    const own = written
      .filter(({ language = code }) => language === code)
      .filter(({ ask }, index, all) => all.findIndex((other) => other.ask === ask) === index)
      .map(({ ask, answer, wrong }) => ({ ask, answer, wrong }));
    return own.length > 0 ? own : (baseline?.facts?.[code] ?? []);
  };
  return Object.fromEntries(Object.keys(persona.prompt).map((code) => [code, factsIn(code)]));
}

/** A run that was held without forks is resumed, and compared with, by a user who says what it said then. */
export function withoutNewFacts(scenario: Scenario, stored: readonly (RunInputs | undefined)[]): Scenario {
  const isTwin = ({ id, language }: Scenario): boolean => id === scenario.id && language === scenario.language;
  const wasHeldWithout = stored.some((inputs) => inputs && !inputs.facts && inputs.scenarios.some(isTwin));
  return wasHeldWithout ? { ...scenario, facts: undefined } : scenario;
}
