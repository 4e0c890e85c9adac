import { Ollama, type ChatRequest as OllamaRequest } from "ollama";
import { BenchError, messageOf } from "../../core/errors.js";
import { type ChatRequest, type ChatResult, ContextFullError, type Model, PENALTY_WINDOW } from "../../core/model.js";
import { describeFault, type Exchange, exchange, mayPass } from "../http.js";
import { PassingFault, withRetries } from "../retry.js";
import type { ModelSettings } from "../settings.js";
import { describeServedModel, type ServedModel } from "./describe.js";
import { ollamaHost } from "./host.js";

const OVERFLOW = /exceeds? (?:the )?(?:available |maximum )?context|context (?:length|size) (?:has been )?exceeded/i;
/** The server breaks off, without `done`, after about 30 equal tokens. Fewer than this is a dropped stream. */
const LOOP_TOKENS = 20;
const RESUME = "Check the server, then run the same command again to resume.";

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
  return { model, messages: [...request.messages], stream: true, think: sampling.thinking, options, ...keepHistory };
}

async function streamReply(host: string, body: OllamaRequest & { stream: true }, link: Exchange): Promise<ChatResult> {
  const pieces: string[] = [];
  try {
    for await (const part of await new Ollama({ host, fetch: link.fetch }).chat(body)) {
      link.heard();
      pieces.push(part.message?.content ?? "");
      if (!part.done) continue;
      const finish = part.done_reason === "length" ? "length" : "stop";
      return { text: pieces.join(""), finish, promptTokens: part.prompt_eval_count, replyTokens: part.eval_count };
    }
  } catch (error) {
    if (!messageOf(error).startsWith("Did not receive done")) throw error;
  }
  const tail = pieces.filter(Boolean).slice(-LOOP_TOKENS);
  const looped = tail.length === LOOP_TOKENS && tail.every((piece) => piece.trim() === tail[0]?.trim());
  if (!looped) throw new Error("the reply broke off");
  return { text: pieces.join(""), finish: "loop" };
}

export async function openOllamaModel(model: string, settings: ModelSettings): Promise<Model> {
  const host = ollamaHost(process.env.OLLAMA_HOST);
  const server = `Ollama at ${host}`;
  const served = await describeServedModel(model, host, settings);
  const { contextSize } = served.identity;
  const lastPrompts = new Map<string, { messages: number; tokens: number }>();

  const attempt = (request: ChatRequest): Promise<ChatResult> =>
    exchange(server, settings, (link) => streamReply(host, requestBody(model, served, request), link)).catch(
      (error) => {
        if (OVERFLOW.test(messageOf(error))) throw new ContextFullError();
        const fault = describeFault(server, error);
        throw mayPass(error) ? new PassingFault(fault) : new BenchError(fault, RESUME);
      },
    );

  /** A server that ignores `truncate` shows it by a prompt that stops growing. */
  const lostHistory = ({ lane, messages }: ChatRequest, tokens: number = 0): boolean => {
    const last = lastPrompts.get(lane);
    lastPrompts.set(lane, { messages: messages.length, tokens });
    return !!last && messages.length > last.messages && tokens <= last.tokens && tokens > contextSize / 2;
  };

  return {
    identity: served.identity,
    warnings: served.warnings,
    async chat(request: ChatRequest): Promise<ChatResult> {
      const result = await withRetries(() => attempt(request), RESUME, settings.progress);
      const { finish, promptTokens = 0, replyTokens = 0 } = result;
      const hitWindow = finish === "length" && promptTokens + replyTokens >= contextSize - 1;
      if (lostHistory(request, promptTokens) || hitWindow) throw new ContextFullError();
      return result;
    },
    async warm(request: ChatRequest): Promise<void> {
      // Only speed depends on it, and the real request reports any fault.
      await attempt({ ...request, sampling: { ...request.sampling, maxTokens: 1 } }).catch(() => undefined);
    },
    close: async (): Promise<void> => undefined,
  };
}
