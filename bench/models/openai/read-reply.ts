import { text } from "node:stream/consumers";
import { createParser } from "eventsource-parser";
import type { Finish } from "../../core/transcript.js";
import type { TokenOdds } from "../choices.js";
import type { Exchange } from "../http.js";
import { parsedAnswer } from "../json-endpoint.js";
import type { Attempt, Attempted } from "../reasoning.js";
import { StreamedReply } from "../streamed-reply.js";
import type { Answer } from "../transport.js";

/** Mistral sends a list, with the reasoning as a part of its own. */
type Content = string | null | { text?: string; thinking?: Content }[];

interface Said {
  content?: Content;
  /** What OpenAI shows the user in place of the content. */
  refusal?: string | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
}

interface Chunk {
  choices?: {
    delta?: Said;
    message?: Said;
    finish_reason?: string | null;
    logprobs?: { content?: TokenOdds[] | null } | null;
  }[];
  usage?: {
    prompt_tokens?: number;
    completion_tokens?: number;
    total_tokens?: number;
    completion_tokens_details?: { reasoning_tokens?: number } | null;
  } | null;
  model?: string;
}

/** Servers word these in many ways. Any other reason, such as `abort`, is the server's doing. */
const FINISHES: readonly [Finish, RegExp][] = [
  ["length", /length|max.*tokens/i],
  ["loop", /^(?:loop|repetition)$/i],
  ["stop", /^(?:stop|eos|end|complete|tool|function)/i],
];

export class Filtered extends Error {}

const textOf = (content: Content | undefined, key: "text" | "thinking" = "text"): string =>
  Array.isArray(content) ? content.map((part) => textOf(part[key])).join("") : key === "text" ? (content ?? "") : "";

/** Gemini counts them only in the total. */
function reasoningTokensIn(usage: Chunk["usage"]): number {
  const { total_tokens: total = 0, prompt_tokens: prompt = total, completion_tokens: reply = total } = usage ?? {};
  return usage?.completion_tokens_details?.reasoning_tokens || Math.max(0, total - prompt - reply);
}

function finishOf(reason: string | undefined): Finish {
  if (!reason) throw new Error("the reply broke off");
  if (reason === "content_filter") throw new Filtered();
  const [finish] = FINISHES.find(([, wording]) => wording.test(reason)) ?? [];
  if (!finish) throw new Error(`it ended the reply with "${reason}"`);
  return finish;
}

/** The reply, and the model that the server says gave it. */
export async function readReply(
  attempt: Attempt,
  { contentType, body }: Answer,
  link: Exchange,
): Promise<{ result: Attempted; served?: string }> {
  const reply = new StreamedReply(attempt);
  let reason: string | undefined;
  let usage: Chunk["usage"];
  let served: string | undefined;
  let isLooping = false;
  const take = (chunk: Chunk): void => {
    const { delta, message, finish_reason: ended, logprobs } = chunk.choices?.[0] ?? {};
    const said = delta ?? message ?? {};
    const reasoning = said.reasoning_content ?? said.reasoning ?? textOf(said.content, "thinking");
    const loops = reply.add({ text: textOf(said.content) || said.refusal, reasoning, odds: logprobs?.content });
    reason = ended || reason;
    usage = chunk.usage ?? usage;
    served ||= chunk.model;
    isLooping = loops && !reason;
  };

  // A server may answer in one piece although a stream was asked for.
  if (!contentType.includes("event-stream")) {
    const whole = parsedAnswer<Chunk>(await text(body));
    reason = whole.choices?.[0] && "stop";
    take(whole);
  } else {
    const decoder = new TextDecoder();
    const events = createParser({
      onEvent({ data }): void {
        link.heard();
        if (data !== "[DONE]" && !isLooping) take(parsedAnswer<Chunk>(data));
      },
    });
    for await (const bytes of body) {
      events.feed(decoder.decode(bytes, { stream: true }));
      if (isLooping) break;
    }
  }
  const result = reply.end({
    finish: isLooping ? "loop" : finishOf(reason),
    promptTokens: usage?.prompt_tokens,
    replyTokens: usage?.completion_tokens,
    reasoningTokens: reasoningTokensIn(usage),
  });
  return { result, served };
}
