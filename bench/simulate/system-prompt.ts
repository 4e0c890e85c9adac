import { type Moment, momentOf } from "../core/moment.js";
import type { RunInputs } from "../core/run.js";
import type { Scenario } from "../core/scenario.js";
import { placedInTime, type RecordedState } from "../core/state.js";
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

/** The last two days on record, and the memories. */
export function recentRecord(state: RecordedState<Moment>, now: Moment): RecordedState<Moment> {
  const isRecent = ({ from, to = from }: { from: Moment; to?: Moment }): boolean =>
    from.epochMs <= now.epochMs && now.epochMs - to.epochMs < RECENT_MS;
  return {
    activities: state.activities?.filter(isRecent),
    moods: state.moods?.filter(isRecent),
    sent: state.sent?.filter(({ time }) => isRecent({ from: time })),
    memories: state.memories,
  };
}

/** What a product would tell its character about itself. */
export function stateBlock({ state, clock, language }: Scenario, now: Moment): string | undefined {
  if (!state) return undefined;
  const words = wordingOf(language).state;
  const placed = placedInTime(state, (time) => momentOf(time, clock.timezone));
  const { activities = [], moods = [], sent = [], memories = [] } = recentRecord(placed, now);
  const dated = (label: string, text: string, from: Moment): string =>
    `${label} (${clockHeader(from, language)}): ${text}`;
  const entries = [
    ...activities.map(({ what, from }) => dated(words.activity, what, from)),
    ...moods.map(({ mood, from }) => dated(words.mood, mood, from)),
    ...sent.map(({ text, time }) => dated(words.sent, text, time)),
    ...memories.map(({ fact, confidence }) => `${words.memory} (${words.certainty} ${confidence}): ${fact}`),
  ];
  return entries.length > 0 ? [words.heading, ...entries].join("\n") : undefined;
}
