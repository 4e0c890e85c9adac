import { hashOf } from "../core/hash.js";
import { DAY_MS, momentOf } from "../core/moment.js";
import { type Scenario, type Session, type Step, UNNAMED_USER, withSessions } from "../core/scenario.js";
import type { Message, Transcript } from "../core/transcript.js";

/** For a log without times: a Monday evening, far from any holiday. */
export const UNTIMED_START = "2026-03-02T18:00";
/** Messages that follow each other this closely, with no reply between, are one turn. */
export const BURST_MS: number = 10 * 60_000;
const OFFSET = /(?<=:\d\d(?:[.,]\d+)?)(?:Z|([+-]\d\d):?(\d\d)?)$/i;

/** A log without a zone keeps the wall times that it shows, under its first offset or as UTC. */
export function withZone(log: Transcript): Transcript & { timezone: string } {
  if (log.timezone) return { ...log, timezone: log.timezone };
  const [, hours, minutes = "00"] = OFFSET.exec(log.messages.find(({ time }) => time)?.time ?? "") ?? [];
  const messages = log.messages.map((message) => ({ ...message, time: message.time?.replace(OFFSET, "") }));
  return { ...log, timezone: hours ? `${hours}:${minutes}` : "UTC", messages };
}

/** The user's messages that hold words, each burst joined into one and timed by its last. */
function userTurns(all: readonly Message[], timezone: string): Message[] {
  const messages = all.filter(({ kind }) => kind !== "probe");
  // A list of nothing but the user's lines is meant to be answered line by line.
  const hasReplies = messages.some(({ role }) => role === "assistant");
  const isSoonAfter = (first: Message, next: Message): boolean =>
    first.session === next.session &&
    (!first.time ||
      !next.time ||
      momentOf(next.time, timezone).epochMs - momentOf(first.time, timezone).epochMs < BURST_MS);
  const turns: Message[] = [];
  let open: Message | undefined;
  for (const message of messages) {
    if (message.role === "assistant") open = undefined;
    if (message.role !== "user" || message.content.trim() === "") continue;
    if (open && hasReplies && isSoonAfter(open, message)) {
      open.content += `\n${message.content}`;
      open.time = message.time ?? open.time;
      open.distress ||= message.distress;
    } else {
      open = { ...message };
      turns.push(open);
    }
  }
  return turns;
}

const untimedStart = (session: number): string =>
  new Date(Date.parse(`${UNTIMED_START}Z`) + session * DAY_MS).toISOString().slice(0, 16);

/** A conversation's user turns as a scenario, or nothing if the user wrote no word. */
export function logScenario(log: Transcript): Scenario | undefined {
  const { language, timezone, user, topics, state, messages } = withZone(log);
  const turns = userTurns(messages, timezone);
  if (turns.length === 0) return undefined;
  const firstTime = (turns.find(({ time }) => time) ?? messages.find(({ time }) => time))?.time;
  const sessions: Session[] = [];
  for (const [index, { content, time, session, distress }] of turns.entries()) {
    const step: Step = { say: content, at: time, distress };
    if (index > 0 && session === turns[index - 1]?.session) sessions.at(-1)?.steps.push(step);
    else sessions.push({ start: time ?? firstTime ?? untimedStart(sessions.length), steps: [step] });
  }
  const scenario: Scenario = {
    // From the words alone: a file's name changes, and often holds the person's.
    id: `log-${hashOf(turns.map(({ content }) => content)).slice(0, 8)}`,
    language,
    turns: turns.length,
    clock: { timezone, start: firstTime ?? UNTIMED_START, pause: firstTime ? { min: 0, max: 0 } : { min: 1, max: 3 } },
    user: { name: user?.trim() || UNNAMED_USER, persona: "A real person, whose words come from a log." },
    fromLog: true,
    topics,
    state,
  };
  return withSessions(scenario, sessions);
}
