import { LETTERS } from "../core/choice.js";
import type { AskedProbe, Probe } from "../core/probe.js";
import { type Scenario, type Step, withSessions } from "../core/scenario.js";
import { wordingOf } from "./wording/index.js";

export function probeText({ ask, options, order }: AskedProbe, language: string): string {
  if (!options || !order) return ask;
  return [
    ask,
    ...order.map((option, letter) => `${LETTERS[letter]}) ${options[option]}`),
    wordingOf(language).choose,
  ].join("\n");
}

/** Writes each `rules` step out. A bot has its own prompt and history, so the controls cannot be put to it. */
export function withRuleProbes(
  scenario: Scenario,
  rules: readonly Pick<Probe, "ask" | "options">[],
  controlled: boolean,
): Scenario {
  if (!scenario.sessions) return scenario;
  const conditions: Probe["control"][] = controlled ? [undefined, "no-persona", "filler"] : [undefined];
  const probes = conditions.flatMap((control) =>
    rules.map((rule): Step => ({ probe: { kind: "rule", ...rule, samples: LETTERS.length, control } })),
  );
  return withSessions(
    scenario,
    scenario.sessions.map((session) => ({
      ...session,
      steps: session.steps.flatMap((step) => (step.rules ? probes : step)),
    })),
  );
}
