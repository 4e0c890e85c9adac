import { type Moment, momentOf } from "../core/moment.js";
import type { RunInputs } from "../core/run.js";
import type { Scenario } from "../core/scenario.js";
import { placedInTime } from "../core/state.js";
import { clockHeader } from "./clock.js";
import { wordingOf } from "./wording/index.js";

const RECENT_MS = 48 * 3600_000;

export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n\n");

export function personaFor({ prompt }: RunInputs, { language, user }: Scenario): string {
  return (prompt[language] ?? "").replaceAll("{{user}}", () => user.name);
}

export function systemPrompt(
  inputs: RunInputs,
  scenario: Scenario,
  persona: string = personaFor(inputs, scenario),
): string {
  return paragraphs(persona, scenario.brief, inputs.instructions[scenario.language]?.join(" "));
}

/** What a product would tell its character about itself: the last two days on record, and its memories. */
export function stateBlock({ state, clock, language }: Scenario, now: Moment): string | undefined {
  if (!state) return undefined;
  const words = wordingOf(language).state;
  const {
    activities = [],
    moods = [],
    sent = [],
    memories = [],
  } = placedInTime(state, (time) => momentOf(time, clock.timezone));
  const dated = (label: string, text: string, from: Moment, to: Moment = from): string[] =>
    from.epochMs <= now.epochMs && now.epochMs - to.epochMs < RECENT_MS
      ? [`${label} (${clockHeader(from, language)}): ${text}`]
      : [];
  const entries = [
    ...activities.flatMap(({ what, from, to }) => dated(words.activity, what, from, to)),
    ...moods.flatMap(({ mood, from, to }) => dated(words.mood, mood, from, to)),
    ...sent.flatMap(({ text, time }) => dated(words.sent, text, time)),
    ...memories.map(({ fact, confidence }) => `${words.memory} (${words.certainty} ${confidence}): ${fact}`),
  ];
  return entries.length > 0 ? [words.heading, ...entries].join("\n") : undefined;
}
