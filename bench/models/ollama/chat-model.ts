import { Ollama, type ChatRequest as OllamaRequest } from "ollama";
import { messageOf } from "../../core/errors.js";
import { hashOf } from "../../core/hash.js";
import {
  type ChatRequest,
  type ChatResult,
  ContextFullError,
  type Model,
  PENALTY_WINDOW,
  SLOT_CLAIM_TOKENS,
} from "../../core/model.js";
import { answerSchema, fromLogprobs, TOP_LOGPROBS, type TokenOdds } from "../choices.js";
import { callServer, type Exchange, exchange } from "../http.js";
import type { ModelSettings } from "../settings.js";
import { cacheWatcher } from "./cache-watch.js";
import { checkUnchanged, describeServedModel, type ServedModel } from "./describe.js";
import { ollamaHost } from "./host.js";

/** The server breaks off, without `done`, after about 30 equal tokens. Fewer than this is a dropped stream. */
const LOOP_TOKENS = 20;

function requestBody(model: string, served: ServedModel, request: ChatRequest): OllamaRequest & { stream: true } {
  const { sampling } = request;
  const options = {
    num_ctx: served.identity.contextSize,
    num_predict: sampling.maxTokens,
    seed: request.seed,
    temperature: sampling.temperature,
    top_k: sampling.topK,
    top_p: sampling.topP,
    min_p: sampling.minP,
    repeat_penalty: sampling.repeatPenalty,
    repeat_last_n: PENALTY_WINDOW,
    presence_penalty: sampling.presencePenalty,
    frequency_penalty: sampling.frequencyPenalty,
    stop: served.stopWords,
  };
  // Missing from the package's types, but sent. Both are on by default, and drop history without a flag.
  const keepHistory = { truncate: false, shift: false };
  const odds = request.choices && { logprobs: true, top_logprobs: TOP_LOGPROBS };
  return {
    model,
    messages: [...request.messages],
    stream: true,
    think: sampling.thinking,
    format: answerSchema(request),
    options,
    ...odds,
    ...keepHistory,
  };
}

interface Streamed extends ChatResult {
  odds: TokenOdds[];
  readingSeconds: number;
}

async function streamReply(host: string, body: OllamaRequest & { stream: true }, link: Exchange): Promise<Streamed> {
  const pieces: string[] = [];
  const odds: TokenOdds[] = [];
  try {
    for await (const part of await new Ollama({ host, fetch: link.fetch }).chat(body)) {
      link.heard();
      pieces.push(part.message?.content ?? "");
      odds.push(...(part.logprobs ?? []));
      if (!part.done) continue;
      const finish = part.done_reason === "length" ? "length" : "stop";
      return {
        text: pieces.join(""),
        finish,
        promptTokens: part.prompt_eval_count,
        replyTokens: part.eval_count,
        odds,
        readingSeconds: part.prompt_eval_duration / 1e9,
      };
    }
  } catch (error) {
    if (!messageOf(error).startsWith("Did not receive done")) throw error;
  }
  const tail = pieces.filter(Boolean).slice(-LOOP_TOKENS);
  const looped = tail.length === LOOP_TOKENS && tail.every((piece) => piece.trim() === tail[0]?.trim());
  if (!looped) throw new Error("the reply broke off");
  return { text: pieces.join(""), finish: "loop", odds, readingSeconds: 0 };
}

export async function openOllamaModel(model: string, settings: ModelSettings): Promise<Model> {
  const host = ollamaHost(process.env.OLLAMA_HOST);
  const server = `Ollama at ${host}`;
  const served = await describeServedModel(model, host, settings);
  const { contextSize } = served.identity;
  const lastPrompts = new Map<string, { messages: number; tokens: number; hash: string }>();

  const watchCache = cacheWatcher(settings.progress);

  const talk =
    (request: ChatRequest): ((link: Exchange) => Promise<Streamed>) =>
    (link) =>
      streamReply(host, requestBody(model, served, request), link);

  /** A server that ignores `truncate` shows it by a prompt that stops growing. */
  const lostHistory = ({ lane, messages }: ChatRequest, tokens: number = 0): boolean => {
    const last = lastPrompts.get(lane);
    // Only a prompt that extends the last one must be longer; a new session or a control starts afresh.
    const extendsLast =
      last && messages.length > last.messages && hashOf(messages.slice(0, last.messages)) === last.hash;
    lastPrompts.set(lane, { messages: messages.length, tokens, hash: hashOf(messages) });
    return !!extendsLast && tokens <= last.tokens && tokens > contextSize / 2;
  };

  return {
    identity: served.identity,
    warnings: served.warnings,
    async chat(request: ChatRequest): Promise<ChatResult> {
      const { odds, readingSeconds, ...result } = await callServer(server, settings, async (link) => {
        const streamed = await talk(request)(link);
        // Asked afterwards, so that no reply of another model is ever stored.
        await checkUnchanged(served, host, link);
        return streamed;
      });
      watchCache(request.lane, result.promptTokens ?? 0, readingSeconds);
      const { finish, promptTokens = 0, replyTokens = 0 } = result;
      const hitWindow = finish === "length" && promptTokens + replyTokens >= contextSize - 1;
      if (lostHistory(request, promptTokens) || hitWindow) throw new ContextFullError();
      return fromLogprobs(request.choices, odds) ?? result;
    },
    async warm(request: ChatRequest): Promise<void> {
      const sampling = { ...request.sampling, maxTokens: SLOT_CLAIM_TOKENS };
      // Only speed depends on it, and the real request reports any fault.
      await exchange(server, settings, talk({ ...request, sampling })).catch(() => undefined);
    },
    close: async (): Promise<void> => undefined,
  };
}
