import { Ollama, type ChatRequest as OllamaRequest } from "ollama";
import { messageOf } from "../../core/errors.js";
import {
  type ChatRequest,
  ContextFullError,
  charactersIn,
  type Model,
  PENALTY_WINDOW,
  SLOT_CLAIM_TOKENS,
} from "../../core/model.js";
import { answerSchema, TOP_LOGPROBS } from "../choices.js";
import { HistoryWatch } from "../history-watch.js";
import { callServer, type Exchange, exchange } from "../http.js";
import { type Attempt, type Attempted, withRoomToReason } from "../reasoning.js";
import type { ModelSettings } from "../settings.js";
import { StreamedReply } from "../streamed-reply.js";
import { serverDates } from "../template-date.js";
import { cacheWatcher } from "./cache-watch.js";
import { checkUnchanged, describeServedModel, type ServedModel } from "./describe.js";
import { ollamaHost } from "./host.js";

/** The server breaks off, without `done`, after about 30 equal tokens. Fewer than this is a dropped stream. */
const LOOP_TOKENS = 20;
/** A guess. A prompt that is longer than guessed overflows, and is sent again with more room. */
const CHARACTERS_PER_TOKEN = 3;

function requestBody(model: string, served: ServedModel, request: Attempt): OllamaRequest & { stream: true } {
  const { sampling } = request;
  const options = {
    num_ctx: served.size.current,
    num_predict: sampling.maxTokens + request.allowance,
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
    think: (served.takesEffort && request.effort) || Boolean(sampling.thinking || served.habits.cannotStopThinking),
    format: answerSchema(request),
    options,
    ...odds,
    ...keepHistory,
  };
}

interface Streamed extends Attempted {
  readingSeconds: number;
}

async function streamReply(
  host: string,
  body: OllamaRequest & { stream: true },
  attempt: Attempt,
  link: Exchange,
): Promise<Streamed> {
  const reply = new StreamedReply(attempt);
  const asLoop = (): Streamed => ({ ...reply.end({ finish: "loop" }), readingSeconds: 0 });
  const tail: string[] = [];
  try {
    for await (const part of await new Ollama({ host, fetch: link.fetch }).chat(body)) {
      link.heard();
      const { content, thinking } = part.message ?? {};
      const loops = reply.add({ text: content, reasoning: thinking, odds: part.logprobs });
      if (!part.done) {
        if (loops) return asLoop();
        if (content || thinking) tail.push(content || thinking || "");
        continue;
      }
      const { done_reason: reason = "stop", prompt_eval_count: promptTokens, eval_count: replyTokens } = part;
      if (reason !== "stop" && reason !== "length") throw new Error(`it ended the reply with "${reason}"`);
      const result = reply.end({ finish: reason, promptTokens, replyTokens });
      return { ...result, readingSeconds: part.prompt_eval_duration / 1e9 };
    }
  } catch (error) {
    if (!messageOf(error).startsWith("Did not receive done")) throw error;
  }
  const last = tail.slice(-LOOP_TOKENS);
  if (last.length < LOOP_TOKENS || last.some((piece) => piece.trim() !== last[0]?.trim()))
    throw new Error("the reply broke off");
  return asLoop();
}

export async function openOllamaModel(model: string, settings: ModelSettings): Promise<Model> {
  const host = ollamaHost(process.env.OLLAMA_HOST);
  const server = `Ollama at ${host}`;
  const served = await describeServedModel(model, host, settings);
  const { size } = served;
  const lastPrompts = new Map<string, ChatRequest>();
  // For a proxy that drops `truncate`.
  const history = new HistoryWatch();
  const watchCache = cacheWatcher(settings.progress);

  const talk =
    (request: Attempt): ((link: Exchange) => Promise<Streamed>) =>
    (link) =>
      streamReply(host, requestBody(model, served, request), request, link);

  const warm = async (request: ChatRequest): Promise<void> => {
    const sampling = { ...request.sampling, maxTokens: SLOT_CLAIM_TOKENS };
    // Only speed depends on it, and the real request reports any fault.
    await exchange(server, settings, talk({ ...request, sampling, allowance: 0 })).catch(() => undefined);
  };

  const ask = async (request: Attempt): Promise<Attempted> => {
    const contextSize = size.current;
    const { readingSeconds, ...result } = await callServer(server, settings, async (link) => {
      const streamed = await talk(request)(link);
      // Asked afterwards, so that no reply of another model is ever stored.
      await checkUnchanged(served, host, link);
      return streamed;
    });
    const { finish, promptTokens = 0, replyTokens = 0 } = result;
    watchCache(request.lane, promptTokens, readingSeconds);
    const hitWindow = finish === "length" && promptTokens + replyTokens >= contextSize - 1;
    if (hitWindow || !(await history.isWhole(request, promptTokens))) throw new ContextFullError();
    lastPrompts.set(request.lane, request);
    return { ...result, serverDates: served.habits.printsDate ? serverDates() : undefined };
  };

  const askWithRoom = async (request: Attempt, tokens: number): Promise<Attempted> => {
    // A new size loads the model again, after which the lanes must claim their slots at once.
    const others = size.growTo(tokens) ? [...lastPrompts].filter(([lane]) => lane !== request.lane) : [];
    const contextSize = size.current;
    try {
      return (await Promise.all([ask(request), ...others.map(([, last]) => warm(last))]))[0];
    } catch (error) {
      if (!(error instanceof ContextFullError) || contextSize === size.limit) throw error;
      return askWithRoom(request, contextSize + 1);
    }
  };

  return {
    identity: served.identity,
    warnings: served.habits.warnings,
    chat: withRoomToReason(
      served.identity.name,
      (attempt) =>
        askWithRoom(attempt, charactersIn(attempt.messages) / CHARACTERS_PER_TOKEN + attempt.sampling.maxTokens),
      served.habits.cannotStopThinking,
    ),
    warm,
    close: async (): Promise<void> => undefined,
  };
}
