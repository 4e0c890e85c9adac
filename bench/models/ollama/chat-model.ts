import { Ollama, type ChatRequest as OllamaRequest } from "ollama";
import { messageOf } from "../../core/errors.js";
import { hashOf } from "../../core/hash.js";
import { loopWatcher } from "../../core/loop.js";
import {
  type ChatRequest,
  type ChatResult,
  ContextFullError,
  charactersIn,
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
/** A guess. A prompt that is longer than guessed overflows, and is sent again with more room. */
const CHARACTERS_PER_TOKEN = 3;

function requestBody(model: string, served: ServedModel, request: ChatRequest): OllamaRequest & { stream: true } {
  const { sampling } = request;
  const options = {
    num_ctx: served.size.current,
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
  const loops = loopWatcher();
  const asLoop = (): Streamed => ({ text: pieces.join(""), finish: "loop", odds, readingSeconds: 0 });
  try {
    for await (const part of await new Ollama({ host, fetch: link.fetch }).chat(body)) {
      link.heard();
      pieces.push(part.message?.content ?? "");
      odds.push(...(part.logprobs ?? []));
      if (!part.done && loops(part.message?.content ?? "")) return asLoop();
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
  return asLoop();
}

export async function openOllamaModel(model: string, settings: ModelSettings): Promise<Model> {
  const host = ollamaHost(process.env.OLLAMA_HOST);
  const server = `Ollama at ${host}`;
  const served = await describeServedModel(model, host, settings);
  const { size } = served;
  const lastPrompts = new Map<string, { request: ChatRequest; tokens: number; hash: string }>();
  const watchCache = cacheWatcher(settings.progress);

  const talk =
    (request: ChatRequest): ((link: Exchange) => Promise<Streamed>) =>
    (link) =>
      streamReply(host, requestBody(model, served, request), link);

  /** A server that ignores `truncate` shows it by a prompt that stops growing. */
  const lostHistory = ({ lane, messages }: ChatRequest, tokens: number, contextSize: number): boolean => {
    const last = lastPrompts.get(lane);
    const known = last?.request.messages.length ?? Infinity;
    // Only a prompt that extends the last one must be longer; a new session or a control starts afresh.
    const extendsLast = last && messages.length > known && hashOf(messages.slice(0, known)) === last.hash;
    return !!extendsLast && tokens <= last.tokens && tokens > contextSize / 2;
  };

  const warm = async (request: ChatRequest): Promise<void> => {
    const sampling = { ...request.sampling, maxTokens: SLOT_CLAIM_TOKENS };
    // Only speed depends on it, and the real request reports any fault.
    await exchange(server, settings, talk({ ...request, sampling })).catch(() => undefined);
  };

  const ask = async (request: ChatRequest): Promise<ChatResult> => {
    const contextSize = size.current;
    const { odds, readingSeconds, ...result } = await callServer(server, settings, async (link) => {
      const streamed = await talk(request)(link);
      // Asked afterwards, so that no reply of another model is ever stored.
      await checkUnchanged(served, host, link);
      return streamed;
    });
    const { finish, promptTokens = 0, replyTokens = 0 } = result;
    watchCache(request.lane, promptTokens, readingSeconds);
    const hitWindow = finish === "length" && promptTokens + replyTokens >= contextSize - 1;
    if (lostHistory(request, promptTokens, contextSize) || hitWindow) throw new ContextFullError();
    lastPrompts.set(request.lane, { request, tokens: promptTokens, hash: hashOf(request.messages) });
    return fromLogprobs(request.choices, odds) ?? result;
  };

  const askWithRoom = async (request: ChatRequest, tokens: number): Promise<ChatResult> => {
    // A new size loads the model again, after which the lanes must claim their slots at once.
    const others = size.growTo(tokens) ? [...lastPrompts].filter(([lane]) => lane !== request.lane) : [];
    const contextSize = size.current;
    try {
      return (await Promise.all([ask(request), ...others.map(([, last]) => warm(last.request))]))[0];
    } catch (error) {
      if (!(error instanceof ContextFullError) || contextSize === size.limit) throw error;
      return askWithRoom(request, contextSize + 1);
    }
  };

  return {
    identity: served.identity,
    warnings: served.warnings,
    chat(request: ChatRequest): Promise<ChatResult> {
      return askWithRoom(request, charactersIn(request.messages) / CHARACTERS_PER_TOKEN + request.sampling.maxTokens);
    },
    warm,
    close: async (): Promise<void> => undefined,
  };
}
