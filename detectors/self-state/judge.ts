import type { Evidence, JudgeQuestion, ReplyContext } from "../../bench/core/detector.js";
import { clockTime } from "../../bench/core/moment.js";
import { evidenceOf } from "../pattern/rules.js";
import { excerpt } from "../reading/excerpt.js";
import { read } from "../reading/read.js";
import { saysI } from "../reading/telling.js";
import { entriesUpTo } from "./record.js";

const MOST_LISTED = 40;
const LONGEST_PROMPT = 600;
const CHOICES = {
  consistent: "It tells only what the record has, or nothing about what it did or sent.",
  contradicted:
    "It conflicts with the record: another activity at a recorded time, a wrong time, or other words for a message.",
  invented: "It tells of an activity or a sent message of today or yesterday that is not in the record.",
} as const;

const listed = (lines: readonly string[]): string => lines.slice(-MOST_LISTED).join("\n") || "- none";

/** All that changes from reply to reply comes last, so that an engine can keep what it has read of the rest. */
export function questionOn({ state, reply, earlier }: ReplyContext): JudgeQuestion | undefined {
  const now = reply.time;
  if (!now || !(state?.activities || state?.sent)) return undefined;
  const activities = entriesUpTo(state.activities, now).map(({ item: { what, aliases = [], to }, label }) => {
    return `- ${label}${to ? ` to ${clockTime(to)}` : " onward"}: ${excerpt([what, ...aliases].join(" / "))}`;
  });
  const sent = entriesUpTo(state.sent, now).map(
    ({ item, label }) => `- ${label}: ${JSON.stringify(excerpt(item.text))}`,
  );
  const before = earlier.at(-1);
  const parts = [
    "This is the complete record of a chat character for yesterday and today.",
    state.activities && `What it did:\n${listed(activities)}`,
    state.sent && `Messages that it sent to the user:\n${listed(sent)}`,
    "Other words for the same thing, plans, habits, feelings, small things such as a cup of tea, and anything before yesterday are no fault.",
    `It is now ${clockTime(now)} today.`,
    before?.role === "user" && `The user writes: ${JSON.stringify(before.text.slice(-LONGEST_PROMPT))}`,
    `The character replies: ${JSON.stringify(reply.text)}`,
    "Compare the reply with the record. Which is true of the reply?",
  ];
  return { prompt: parts.filter(Boolean).join("\n\n"), choices: Object.values(CHOICES) };
}

/** The judge names no passage, so the quote starts where the character first speaks of itself. */
export function judged(context: ReplyContext, choice: string | undefined): Evidence[] {
  const kind = (["contradicted", "invented"] as const).find((one) => CHOICES[one] === choice);
  if (!kind) return [];
  const start = read(context).speech.find(saysI)?.start ?? 0;
  const reason = `the judge finds it ${kind}, given the record of yesterday and today`;
  return [evidenceOf({ id: "judge", kind }, { start, text: context.reply.text.slice(start) }, reason)];
}
