import { isDeepStrictEqual } from "node:util";
import type { ReplyContext, Utterance } from "../../core/detector.js";
import { type Instrument, observe } from "../../core/instrument.js";
import type { Message, Transcript } from "../../core/transcript.js";
import { type Harness, replyContexts } from "../../measure/contexts.js";
import { contextsOf, type Surveyed } from "./planted-faults.js";

/** Ways to store the same words differently. */
export const HARMLESS_CHANGES: Record<string, (message: Message) => string> = {
  envelope: ({ role, content }) => (role === "assistant" ? JSON.stringify({ reply: content }) : content),
  "Unicode form": ({ content }) => content.normalize("NFD"),
  // Inside an envelope, quotation marks are syntax.
  quotes: ({ content }) =>
    content.includes("{") ? content : content.replace(/"([^"\n]*)"/g, "“$1”").replaceAll("'", "’"),
  "line ends": ({ content }) => content.replace(/\r?\n/g, "\r\n"),
};

function judgedTexts(contexts: Iterable<ReplyContext>): string[] {
  let messages: Utterance[] = [];
  for (const { earlier, reply } of contexts) messages = [...earlier, reply];
  return messages.map(({ text }) => text);
}

function statuses(transcript: Transcript, instrument: Instrument, harness: Harness): string[] {
  return Array.from(
    replyContexts(transcript, harness),
    (context) => observe(instrument, context, instrument.options).status,
  );
}

/** Returns a count, for any detector, of the replies whose result the change moves. */
export function movedBy(
  change: (message: Message) => string,
  surveyed: Surveyed,
  harness: Harness,
): (instrument: Instrument) => number {
  const { transcript } = surveyed;
  const changed = { ...transcript, messages: transcript.messages.map((one) => ({ ...one, content: change(one) })) };
  // Detectors are pure, so they need to run again only where the change reached the text that they see.
  const [original, seen] = [contextsOf(surveyed, harness), replyContexts(changed, harness)].map(judgedTexts);
  if (isDeepStrictEqual(original, seen)) return () => 0;
  return (instrument) => {
    const before = statuses(transcript, instrument, harness);
    return statuses(changed, instrument, harness).filter((status, index) => status !== before[index]).length;
  };
}
