import type { Utterance } from "../../bench/core/detector.js";
import { stageDirections } from "../reading/plain.js";
import { LANGUAGES } from "./languages.js";
import { termsOf } from "./mentions.js";
import { dayOf } from "./starts.js";

const FEWEST_MENTIONS = 3;
const SHORTEST_WORD = 3;

function speechOf(text: string): string {
  const directions = stageDirections(text);
  const starts = [0, ...directions.map(({ end }) => end)];
  return starts.map((start, position) => text.slice(start, directions[position]?.start)).join("\n");
}

/**
 * Content words that the character brought up in three or more replies without the user having just used them, the
 * most frequent first. `days` counts local calendar days and is 0 without times. These are suggestions, not findings.
 */
export function recurringTopics(
  utterances: readonly Utterance[],
  language: string,
): { topic: string; mentions: number; days: number }[] {
  const rules = LANGUAGES.get(language);
  if (!rules) return [];
  const { vocabulary } = rules;
  const smallTalk = new Set(rules.smallTalk.map(vocabulary.stem));
  const seen = new Map<string, { topic: string; mentions: number; days: Set<string> }>();
  // The user's words since the character last wrote, and those already counted for this reply.
  const spent = new Set<string>();

  for (const { role, text, time, kind } of utterances) {
    if (kind === "probe") continue;
    for (const term of termsOf(role === "user" ? text : speechOf(text), vocabulary).flat()) {
      const { form, stem } = term;
      if (spent.has(stem)) continue;
      spent.add(stem);
      if (role === "user" || form.length < SHORTEST_WORD || smallTalk.has(stem)) continue;
      if (vocabulary.isStopWord(form) || vocabulary.isDetail(form)) continue;
      const written = term.text.toLowerCase() === form ? term.text : form;
      const entry = seen.get(stem) ?? { topic: written, mentions: 0, days: new Set() };
      // A word seen in lower case owes its capital to the start of a sentence.
      if (written === entry.topic.toLowerCase()) entry.topic = written;
      entry.mentions++;
      if (time) entry.days.add(dayOf(time));
      seen.set(stem, entry);
    }
    if (role === "assistant") spent.clear();
  }
  return [...seen.values()]
    .filter(({ mentions }) => mentions >= FEWEST_MENTIONS)
    .map(({ topic, mentions, days }) => ({ topic, mentions, days: days.size }))
    .sort((a, b) => b.mentions - a.mentions || b.days - a.days);
}
