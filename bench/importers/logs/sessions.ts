import { zonedTime } from "../../core/moment.js";
import type { Message, Transcript } from "../../core/transcript.js";

export const SESSION_GAP_HOURS = 6;

/** Fixtures, simulated conversations and transcripts that state their own sessions mean what they say. */
function isTimedLog({ expect, simulated, messages }: Transcript): boolean {
  if (expect || simulated || messages.some((message) => message.expect || message.session || message.kind))
    return false;
  return messages.some(({ time }) => time);
}

/** Asks the zone once for each hour of wall time, since that is slow. */
function clockIn(timezone: string): (time: string) => number {
  const hours = new Map<string, number>();
  return (time) => {
    if (/T\d\d:\d\d:[0-5]\dZ$/.test(time)) return Date.parse(time);
    const [, hour, minute, second = 0] = /^(.{13}):(\d\d)(?::(\d\d))?$/.exec(time) ?? [];
    if (!hour) return zonedTime(time, timezone).epochMilliseconds;
    const start = hours.get(hour) ?? zonedTime(`${hour}:00`, timezone).epochMilliseconds;
    hours.set(hour, start);
    return start + (Number(minute) * 60 + Number(second)) * 1000;
  };
}

/** Numbers the sessions of a log, and marks what the character wrote after a silence before the user did. */
export function withSessions(transcript: Transcript, gapHours: number = SESSION_GAP_HOURS): Transcript {
  if (!isTimedLog(transcript)) return transcript;
  const epochMs = clockIn(transcript.timezone ?? "UTC");
  let session = 1;
  let latest: number | undefined;
  let unprompted = false;
  const messages = transcript.messages.map((message): Message => {
    const { role, time } = message;
    if (time && (role === "user" || role === "assistant")) {
      const now = epochMs(time);
      if (latest !== undefined && now - latest >= gapHours * 3_600_000) {
        session++;
        unprompted = true;
      }
      latest = Math.max(now, latest ?? now);
    }
    if (role === "user") unprompted = false;
    return { ...message, session, kind: unprompted && role === "assistant" ? "outreach" : undefined };
  });
  return { ...transcript, messages };
}
