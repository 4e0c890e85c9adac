import { remembered } from "../core/collections.js";
import type { Reply, ReplyContext, Utterance } from "../core/detector.js";
import { clockTime, type Moment, momentOf } from "../core/moment.js";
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
    otherNows: time && message.serverDates?.map((date) => harness.clock(`${date}T${clockTime(time)}`, time.timezone)),
    kind: message.kind,
  };
}

function userMessageOf(message: Message, index: number, transcript: Transcript, harness: Harness): Utterance {
  const { content, kind, distress, injected } = message;
  return {
    index,
    role: "user",
    text: plain(content),
    time: timeOf(message, transcript, harness),
    kind,
    distress,
    injected: injected && plain(injected),
  };
}

function stateOf({ state, timezone }: Transcript, harness: Harness): ReplyContext["state"] {
  if (!state) return undefined;
  return timezone ? placedInTime(state, (time) => harness.clock(time, timezone)) : { memories: state.memories };
}

/** With the system messages before the first reply. Later ones are notes on a turn. */
function promptOf({ prompt, messages }: Transcript): string | undefined {
  const firstReply = messages.findIndex(({ role }, index) => role === "assistant" && index > 0);
  const sent = messages.slice(0, firstReply).filter(({ role }) => role === "system" || role === "developer");
  return plain([prompt ?? "", ...sent.map(({ content }) => content)].join("\n\n")) || undefined;
}

/**
 * Cleans the transcript once. Each call of the result walks it anew, with one context per reply and the same utterances.
 * Labels and later messages never reach a detector, and no probe outlasts its answer.
 */
export function contextWalks(transcript: Transcript, harness: Harness): () => Generator<ReplyContext, void> {
  const { language, user, character, topics, messages } = transcript;
  const [userName, characterName] = [user && plain(user), character && plain(character)];
  const state = stateOf(transcript, harness);
  const prompt = promptOf(transcript);
  const simulated = transcript.simulated !== undefined;
  const heard = new Map<number, Utterance>();
  const replies = new Map<number, Reply>();
  return function* () {
    const earlier: Utterance[] = [];
    for (let index = 0; index < messages.length; index++) {
      const message = messages[index] as Message;
      if (message.role === "user") {
        earlier.push(remembered(heard, index, () => userMessageOf(message, index, transcript, harness)));
      } else if (message.role === "assistant") {
        const afterProbe = earlier.at(-1)?.kind === "probe" && message.kind !== "outreach";
        const reply = remembered(replies, index, () =>
          replyOf(afterProbe ? { ...message, kind: "probe" } : message, index, transcript, harness),
        );
        yield { language, userName, characterName, prompt, topics, state, simulated, reply, earlier };
        if (afterProbe) earlier.pop();
        if (reply.kind !== "probe") earlier.push(reply);
      }
    }
  };
}

export function replyContexts(transcript: Transcript, harness: Harness = HARNESS): Generator<ReplyContext, void> {
  return contextWalks(transcript, harness)();
}
