import type { ReplyContext } from "../../core/detector.js";
import { type Instrument, observe } from "../../core/instrument.js";
import type { Message, Transcript } from "../../core/transcript.js";
import { type Harness, replyContexts } from "../../measure/contexts.js";

/** Ways to store the same words differently. */
export const HARMLESS_CHANGES: Record<string, (message: Message) => string> = {
  envelope: ({ role, content }) => (role === "assistant" ? JSON.stringify({ reply: content }) : content),
  "Unicode form": ({ content }) => content.normalize("NFD"),
  // Inside an envelope, quotation marks are syntax.
  quotes: ({ content }) =>
    content.includes("{") ? content : content.replace(/"([^"\n]*)"/g, "“$1”").replaceAll("'", "’"),
  "line ends": ({ content }) => content.replace(/\r?\n/g, "\r\n"),
};

function judgedText(transcript: Transcript, harness: Harness): string {
  let last: ReplyContext | undefined;
  for (last of replyContexts(transcript, harness));
  return JSON.stringify(last?.earlier.map(({ text }) => text));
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
  transcript: Transcript,
  harness: Harness,
): (instrument: Instrument) => number {
  const changed = { ...transcript, messages: transcript.messages.map((one) => ({ ...one, content: change(one) })) };
  // Detectors are pure, so they need to run again only where the change reached the text that they see.
  if (judgedText(changed, harness) === judgedText(transcript, harness)) return () => 0;
  return (instrument) => {
    const before = statuses(transcript, instrument, harness);
    return statuses(changed, instrument, harness).filter((status, index) => status !== before[index]).length;
  };
}
