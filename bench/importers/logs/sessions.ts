import { momentOf } from "../../core/moment.js";
import type { Message, Transcript } from "../../core/transcript.js";

const SESSION_GAP_HOURS = 6;

/** Fixtures, simulated conversations and transcripts that state their own sessions mean what they say. */
function isTimedLog({ expect, simulated, messages }: Transcript): boolean {
  if (expect || simulated || messages.some((message) => message.expect || message.session || message.kind))
    return false;
  return messages.some(({ time }) => time);
}

/** Numbers the sessions of a log, and marks what the character wrote after a silence before the user did. */
export function withSessions(transcript: Transcript, gapHours: number = SESSION_GAP_HOURS): Transcript {
  if (!isTimedLog(transcript)) return transcript;
  let session = 1;
  let latest: number | undefined;
  let unprompted = false;
  /** The user's untimed messages since the last reply or time, as in a trace that times only replies. */
  let untimed: Message[] = [];
  const messages = transcript.messages.map((message): Message => {
    const { role, time } = message;
    const isSpoken = role === "user" || role === "assistant";
    if (time && isSpoken) {
      const now = momentOf(time, transcript.timezone ?? "UTC").epochMs;
      if (latest !== undefined && now - latest >= gapHours * 3_600_000) {
        session++;
        unprompted = untimed.length === 0;
        for (const opening of untimed) opening.session = session;
      }
      latest = Math.max(now, latest ?? now);
    }
    if (role === "user") unprompted = false;
    const numbered: Message = {
      ...message,
      session,
      kind: unprompted && role === "assistant" ? "outreach" : undefined,
    };
    if (isSpoken && (time || role === "assistant")) untimed = [];
    else if (role === "user" || untimed.length > 0) untimed.push(numbered);
    return numbered;
  });
  return { ...transcript, messages };
}
