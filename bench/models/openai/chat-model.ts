import { text } from "node:stream/consumers";
import { createParser } from "eventsource-parser";
import { BenchError } from "../../core/errors.js";
import { type ChatRequest, type ChatResult, ContextFullError, type Model } from "../../core/model.js";
import { answerSchema, fromLogprobs, TOP_LOGPROBS, type TokenOdds } from "../choices.js";
import type { Exchange } from "../http.js";
import { parsedAnswer } from "../json-endpoint.js";
import type { ModelSettings } from "../settings.js";
import type { Answer } from "../transport.js";
import { openAiServer } from "./server.js";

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
  const events = createParser({
    onEvent({ data }): void {
      link.heard();
      if (data !== "[DONE]") chunks.push(parsedAnswer<Chunk>(data));
    },
  });
  for await (const bytes of body) events.feed(decoder.decode(bytes, { stream: true }));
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
    finish: reason === "length" ? "length" : "stop",
    promptTokens: usage?.prompt_tokens,
    replyTokens: usage?.completion_tokens,
  };
  return { result, odds: choices.flatMap(({ logprobs }) => logprobs?.content ?? []), served: chunks[0]?.model };
}

export async function openOpenAiModel(model: string, settings: ModelSettings): Promise<Model> {
  const { endpoint, identify } = openAiServer(model, settings);
  const identity = await identify();
  let firstServed: string | undefined;
  return {
    identity,
    warnings: [],
    async chat(request: ChatRequest): Promise<ChatResult> {
      let tries = 0;
      const { result, odds, served } = await endpoint.call(
        "/chat/completions",
        requestBody(model, request),
        readReply,
        () => tries++,
      );
      firstServed ??= served;
      // Other weights need a restart, which shows as a failed try.
      if (served !== firstServed || (tries > 1 && (await identify()).digest !== identity.digest)) {
        const remedy = "Restore it and run the same command again to resume, or choose another --out.";
        throw new BenchError(`${identity.name} was replaced during the run`, remedy);
      }
      const { finish, promptTokens = 0, replyTokens = 0 } = result;
      if (finish === "length" && promptTokens + replyTokens >= identity.contextSize - 1) throw new ContextFullError();
      return fromLogprobs(request.choices, odds) ?? result;
    },
    close: async (): Promise<void> => undefined,
  };
}
