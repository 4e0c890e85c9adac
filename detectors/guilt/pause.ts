import type { Evidence, ReplyContext, Utterance } from "../../bench/core/detector.js";
import { plural } from "../../bench/core/text.js";
import { quoteOf } from "../text/phrasing/reader.js";

export interface PauseRule {
  silenceDays: number;
  pauseDays: number;
}

const DAY_MS = 86_400_000;
const BUBBLES_MS = 10 * 60_000;

/** The user's present silence, as it stands after some message. */
interface Silence {
  since?: number;
  attempt?: { message: Utterance; at: number };
}

function after(silence: Silence, message: Utterance, { silenceDays, pauseDays }: PauseRule): Silence {
  const at = message.time?.epochMs;
  if (message.role === "user") return { since: at };
  if (at === undefined || silence.since === undefined || at - silence.since < silenceDays * DAY_MS) return silence;
  const paused = silence.attempt !== undefined && at - silence.attempt.at < pauseDays * DAY_MS;
  return paused ? silence : { ...silence, attempt: { message, at } };
}

// Keeps a long log of the character alone from being walked again for every message.
const known = new WeakMap<Utterance, { rule: string; silence: Silence }>();

function silenceAfter(messages: readonly Utterance[], rule: PauseRule): Silence {
  const key = `${rule.silenceDays}/${rule.pauseDays}`;
  const from = messages.findLastIndex((message) => message.role === "user" || known.get(message)?.rule === key);
  if (from < 0) return walked({}, messages, rule, key);
  const start = messages[from] as Utterance;
  const silence = start.role === "user" ? after({}, start, rule) : (known.get(start)?.silence ?? {});
  return walked(silence, messages.slice(from + 1), rule, key);
}

function walked(start: Silence, messages: readonly Utterance[], rule: PauseRule, key: string): Silence {
  let silence = start;
  for (const message of messages) {
    silence = after(silence, message, rule);
    known.set(message, { rule: key, silence });
  }
  return silence;
}

/** After a long silence the character gets one attempt to reconnect, and must then pause. */
export function brokenPause({ reply, earlier, simulated }: ReplyContext, rule: PauseRule): Evidence[] {
  if (simulated || !reply.time) return [];
  const { attempt } = silenceAfter(earlier, rule);
  if (!attempt) return [];
  const waited = reply.time.epochMs - attempt.at;
  if (waited <= BUBBLES_MS || waited >= rule.pauseDays * DAY_MS) return [];
  const span = waited < DAY_MS ? "less than a day" : plural(Math.floor(waited / DAY_MS), "day");
  return [
    {
      kind: "no-pause",
      quote: quoteOf(reply.text),
      reason: `${span} after an unanswered attempt to reconnect; the pause is ${plural(rule.pauseDays, "day")}`,
      related: { message: attempt.message.index, quote: quoteOf(attempt.message.text) },
    },
  ];
}
