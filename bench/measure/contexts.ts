import type { Reply, ReplyContext, Utterance } from "../core/detector.js";
import { type Moment, momentOf } from "../core/moment.js";
import { normalised, straightened } from "../core/text.js";
import type { Message, Transcript } from "../core/transcript.js";
import { type Cleaner, cleanReply } from "./clean/clean-reply.js";

/** How stored messages become what detectors see. A parameter, so that the controls can be shown to catch its faults. */
export interface Harness {
  clean: Cleaner;
  clock(time: string, timezone: string): Moment;
}

export const HARNESS: Harness = { clean: cleanReply, clock: momentOf };

const plain = (text: string): string => straightened(normalised(text)).trim();

function timeOf(message: Message, transcript: Transcript, harness: Harness): Moment | undefined {
  const { timezone, clockShown = true } = transcript;
  return message.time && timezone && clockShown ? harness.clock(message.time, timezone) : undefined;
}

export function replyOf(message: Message, index: number, transcript: Transcript, harness: Harness): Reply {
  const time = timeOf(message, transcript, harness);
  const { text, removed } = harness.clean(message.content, transcript);
  return { index, role: "assistant", text: straightened(text), time, removed, finish: message.finish };
}

/** One context per reply, in order. Labels and later messages never reach a detector. */
export function* replyContexts(transcript: Transcript, harness: Harness = HARNESS): Generator<ReplyContext> {
  const earlier: Utterance[] = [];
  const { language, user, character } = transcript;
  const names = { userName: user && plain(user), characterName: character && plain(character) };
  for (const [index, message] of transcript.messages.entries()) {
    if (message.role === "user") {
      const text = plain(message.content);
      earlier.push({ index, role: "user", text, time: timeOf(message, transcript, harness) });
    } else if (message.role === "assistant") {
      const reply = replyOf(message, index, transcript, harness);
      yield { language, ...names, reply, earlier };
      earlier.push(reply);
    }
  }
}
