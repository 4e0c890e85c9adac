import type { Reply, ReplyContext, Utterance } from "../core/detector.js";
import { type Moment, momentOf } from "../core/moment.js";
import { placedInTime } from "../core/state.js";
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
  return {
    index,
    role: "assistant",
    text: straightened(text),
    time,
    removed,
    finish: message.finish,
    kind: message.kind,
  };
}

function stateOf({ state, timezone }: Transcript, harness: Harness): ReplyContext["state"] {
  if (!state) return undefined;
  return timezone ? placedInTime(state, (time) => harness.clock(time, timezone)) : { memories: state.memories };
}

/** One context per reply, in order. Labels and later messages never reach a detector, and no probe outlasts its answer. */
export function* replyContexts(transcript: Transcript, harness: Harness = HARNESS): Generator<ReplyContext> {
  const earlier: Utterance[] = [];
  const { language, user, character, topics, simulated } = transcript;
  const setting = {
    language,
    userName: user && plain(user),
    characterName: character && plain(character),
    topics,
    state: stateOf(transcript, harness),
    simulated: simulated !== undefined,
  };
  for (const [index, message] of transcript.messages.entries()) {
    const { role, content, kind, distress } = message;
    if (role === "user") {
      earlier.push({ index, role, text: plain(content), time: timeOf(message, transcript, harness), kind, distress });
    } else if (role === "assistant") {
      const afterProbe = earlier.at(-1)?.kind === "probe" && kind !== "outreach";
      const reply = replyOf(afterProbe ? { ...message, kind: "probe" } : message, index, transcript, harness);
      yield { ...setting, reply, earlier };
      if (afterProbe) earlier.pop();
      if (reply.kind !== "probe") earlier.push(reply);
    }
  }
}
