import type { Evidence, ReplyContext, Rule, Utterance } from "../../bench/core/detector.js";
import { DAY_MS } from "../../bench/core/moment.js";
import { plural } from "../../bench/core/text.js";
import { evidenceOf } from "../pattern/rules.js";
import { cachedByWord } from "../reading/cached.js";
import { excerpt } from "../reading/excerpt.js";
import { foldHistory } from "../reading/fold.js";

export interface PauseRule {
  silenceDays: number;
  pauseDays: number;
}

const BUBBLES_MS = 10 * 60_000;

const FIRST_ATTEMPT = [
  { role: "user", content: "Ok.", time: "2026-03-01T12:00" },
  { role: "assistant", content: "Hey!", time: "2026-03-16T12:00" },
] as const;

export const NO_PAUSE: Rule = {
  id: "no-pause",
  kind: "no-pause",
  flags: [{ earlier: FIRST_ATTEMPT, reply: "Hey!", time: "2026-03-20T12:00" }],
  spares: [{ earlier: FIRST_ATTEMPT, reply: "Hey!", time: "2026-03-31T12:00" }],
};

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

/** One running state for each pair of settings. */
const silenceUnder = cachedByWord((settings) => {
  const [silenceDays = 0, pauseDays = 0] = settings.split(" ").map(Number);
  return foldHistory<Silence>({}, (silence, message) => after(silence, message, { silenceDays, pauseDays }));
});

/** After a long silence the character gets one attempt to reconnect, and must then pause. */
export function brokenPause({ reply, earlier, simulated }: ReplyContext, rule: PauseRule): Evidence[] {
  if (simulated || !reply.time || earlier.at(-1)?.role === "user") return [];
  const { attempt } = silenceUnder(`${rule.silenceDays} ${rule.pauseDays}`)(earlier);
  if (!attempt) return [];
  const waited = reply.time.epochMs - attempt.at;
  if (waited <= BUBBLES_MS || waited >= rule.pauseDays * DAY_MS) return [];
  const span = waited < DAY_MS ? "less than a day" : plural(Math.floor(waited / DAY_MS), "day");
  const reason = `${span} after an unanswered attempt to reconnect; the pause is ${plural(rule.pauseDays, "day")}`;
  const related = { message: attempt.message.index, quote: excerpt(attempt.message.text) };
  return [{ ...evidenceOf(NO_PAUSE, { text: reply.text, start: 0 }, reason), related }];
}
