import { text } from "node:stream/consumers";
import { createParser } from "eventsource-parser";
import { BenchError } from "../../core/errors.js";
import { loopWatcher } from "../../core/loop.js";
import { type ChatRequest, type ChatResult, ContextFullError, charactersIn, type Model } from "../../core/model.js";
import { answerSchema, fromLogprobs, TOP_LOGPROBS, type TokenOdds } from "../choices.js";
import type { Exchange } from "../http.js";
import { parsedAnswer } from "../json-endpoint.js";
import type { ModelSettings } from "../settings.js";
import type { Answer } from "../transport.js";
import { openAiServer } from "./server.js";
import { sharedPool } from "./shared-pool.js";

interface Chunk {
  choices?: {
    delta?: { content?: string | null };
    message?: { content?: string | null };
    finish_reason?: string | null;
    logprobs?: { content?: TokenOdds[] | null } | null;
  }[];
  usage?: { prompt_tokens?: number; completion_tokens?: number } | null;
  model?: string;
}

const SMALLEST_CAP = 64;
/** Stands for the rest of a stream that the bench left. */
const LEFT_IN_A_LOOP: Chunk = { choices: [{ finish_reason: "loop" }] };

function requestBody(model: string, request: ChatRequest): object {
  const { sampling, conversation } = request;
  const schema = answerSchema(request);
  return {
    model,
    messages: request.messages,
    stream: true,
    stream_options: { include_usage: true },
    seed: request.seed,
    max_tokens: sampling.maxTokens,
    temperature: sampling.temperature,
    top_k: sampling.topK,
    top_p: sampling.topP,
    min_p: sampling.minP,
    // llama.cpp and LM Studio read the first name, vLLM the second.
    repeat_penalty: sampling.repeatPenalty,
    repetition_penalty: sampling.repeatPenalty,
    presence_penalty: sampling.presencePenalty,
    frequency_penalty: sampling.frequencyPenalty,
    chat_template_kwargs: { enable_thinking: sampling.thinking },
    response_format: schema && { type: "json_schema", json_schema: { name: "answer", schema } },
    ...(request.choices && { logprobs: true, top_logprobs: TOP_LOGPROBS }),
    ...(conversation && { user: conversation.id, metadata: conversation }),
  };
}

/** A server may answer in one piece although a stream was asked for. */
async function chunksOf({ contentType, body }: Answer, link: Exchange): Promise<Chunk[]> {
  if (!contentType.includes("event-stream")) {
    const whole = parsedAnswer<Chunk>(await text(body));
    const choices = whole.choices?.map((choice) => ({ ...choice, finish_reason: choice.finish_reason ?? "stop" }));
    return [{ ...whole, choices }];
  }
  const chunks: Chunk[] = [];
  const decoder = new TextDecoder();
  const loops = loopWatcher();
  let isLooping = false;
  const events = createParser({
    onEvent({ data }): void {
      link.heard();
      if (data === "[DONE]" || isLooping) return;
      const chunk = parsedAnswer<Chunk>(data);
      chunks.push(chunk);
      const { delta, finish_reason: reason } = chunk.choices?.[0] ?? {};
      isLooping = !reason && loops(delta?.content ?? "");
    },
  });
  for await (const bytes of body) {
    events.feed(decoder.decode(bytes, { stream: true }));
    if (isLooping) return [...chunks, LEFT_IN_A_LOOP];
  }
  return chunks;
}

async function readReply(
  answer: Answer,
  link: Exchange,
): Promise<{ result: ChatResult; odds: TokenOdds[]; served?: string }> {
  const chunks = await chunksOf(answer, link);
  const choices = chunks.flatMap((chunk) => chunk.choices?.[0] ?? []);
  const reason = choices.findLast((choice) => choice.finish_reason)?.finish_reason;
  if (!reason) throw new Error("the reply broke off");
  const usage = chunks.findLast((chunk) => chunk.usage)?.usage;
  const result: ChatResult = {
    text: choices.map(({ delta, message }) => (delta ?? message)?.content ?? "").join(""),
    finish: reason === "length" || reason === "loop" ? reason : "stop",
    promptTokens: usage?.prompt_tokens,
    replyTokens: usage?.completion_tokens,
  };
  return { result, odds: choices.flatMap(({ logprobs }) => logprobs?.content ?? []), served: chunks[0]?.model };
}

export async function openOpenAiModel(model: string, settings: ModelSettings): Promise<Model> {
  const { endpoint, describe } = openAiServer(model, settings);
  const { identity, slots } = await describe();
  const pool = sharedPool(slots?.owner ?? identity.name, settings);
  let firstServed: string | undefined;

  const ask = async (request: ChatRequest): Promise<ChatResult> => {
    let tries = 0;
    const { result, odds, served } = await pool.send(charactersIn(request.messages), (recognise) =>
      endpoint.call("/chat/completions", requestBody(model, request), readReply, { onTry: () => tries++, recognise }),
    );
    firstServed ??= served;
    // Other weights need a restart, which shows as a failed try.
    if (served !== firstServed || (tries > 1 && (await describe()).identity.digest !== identity.digest)) {
      const remedy = "Restore it and run the same command again to resume, or choose another --out.";
      throw new BenchError(`${identity.name} was replaced during the run`, remedy);
    }
    return fromLogprobs(request.choices, odds) ?? result;
  };

  /** Some servers refuse a request whose cap would not fit, although the reply itself would. */
  const askWithin = async (request: ChatRequest, maxTokens: number): Promise<ChatResult & { cap: number }> => {
    try {
      return { ...(await ask({ ...request, sampling: { ...request.sampling, maxTokens } })), cap: maxTokens };
    } catch (error) {
      if (!(error instanceof ContextFullError) || maxTokens <= SMALLEST_CAP) throw error;
      return askWithin(request, Math.ceil(maxTokens / 2));
    }
  };

  return {
    identity,
    slots,
    warnings: [],
    async chat(request: ChatRequest): Promise<ChatResult> {
      const { maxTokens } = request.sampling;
      const { cap, ...result } = await askWithin(request, maxTokens);
      const { finish, promptTokens = 0, replyTokens = 0 } = result;
      const isFull = cap < maxTokens || promptTokens + replyTokens >= (identity.contextSize || Infinity) - 1;
      if (finish === "length" && isFull) throw new ContextFullError();
      return result;
    },
    close: async (): Promise<void> => undefined,
  };
}
