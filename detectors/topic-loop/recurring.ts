import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { packOf } from "../languages/index.js";
import { read } from "../reading/read.js";
import { isStopWord, termsOf } from "./mentions.js";
import { dayOf, LANGUAGES } from "./starts.js";

const FEWEST_MENTIONS = 3;
const SHORTEST_WORD = 3;

/**
 * Content words that the character brought up in three or more replies without the user having just used them, the
 * most frequent first. `days` counts local calendar days and is 0 without times. These are suggestions, not findings.
 */
export function recurringTopics(
  utterances: readonly Utterance[],
  language: string,
  names: Pick<ReplyContext, "userName" | "characterName"> = {},
): { topic: string; mentions: number; days: number }[] {
  const rules = LANGUAGES.get(language);
  if (!rules) return [];
  const pack = packOf(language);
  const smallTalk = new Set(rules.smallTalk.map(pack.stem));
  const seen = new Map<string, { topic: string; mentions: number; days: Set<string> }>();
  // The user's words since the character last wrote, and those already counted for this reply.
  const spent = new Set<string>();
  const earlier: Utterance[] = [];
  for (const message of utterances) {
    const { role, time, kind } = message;
    const { sentences, speech } = read({ language, ...names, earlier, reply: { ...message, removed: [] } }, message);
    earlier.push(message);
    if (kind === "probe") continue;
    for (const { token, form, stem } of (role === "user" ? sentences : speech).flatMap(termsOf)) {
      if (spent.has(stem)) continue;
      spent.add(stem);
      if (role === "user" || form.length < SHORTEST_WORD || smallTalk.has(stem)) continue;
      if (token.tag || isStopWord(form, pack) || pack.words.details.has(form) || /\d/.test(form)) continue;
      const written = token.key === form ? token.text : form;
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
