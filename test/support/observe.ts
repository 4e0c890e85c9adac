import { defaultOptions } from "../../bench/core/detector.js";
import { replyContexts } from "../../bench/measure/contexts.js";

/**
 * A transcript from alternating user and character messages, each a string or a partial message.
 * It ends on a reply, so an odd number of messages starts with the character.
 */
export function chat(messages, { time = undefined, ...fields } = {}) {
  return {
    id: "test",
    language: "en",
    timezone: "Europe/Berlin",
    user: "Jonas",
    character: "Mira",
    ...fields,
    messages: messages.map((message, position) => ({
      role: (messages.length - position) % 2 ? "assistant" : "user",
      time,
      ...(typeof message === "string" ? { content: message } : message),
    })),
  };
}

/** What the detector makes of the last reply. */
export function observeLast(detector, transcript, options = {}) {
  const settings = { ...defaultOptions(detector), ...options };
  return Array.from(replyContexts(transcript), (context) => detector.detect(context, settings)).at(-1);
}
