import { type ChatMessage, type ChatRequest, type ChatResult, type Model, sizeOf } from "../core/model.js";
import { stopwatch } from "../core/stopwatch.js";

/** For a server that counts no tokens. */
export const CHARACTERS_A_TOKEN = 4;

export const tokensWritten = ({ text, replyTokens }: ChatResult): number =>
  replyTokens ?? text.length / CHARACTERS_A_TOKEN;

/** What one request asks of a model. */
export interface Call {
  model: Model;
  /** Of the prompt, in characters. */
  size: number;
  /** In tokens: the prompt, the part of it that the lane's cache lacks, and the reply. */
  prompt: number;
  unseen: number;
  written: number;
  isQuestion: boolean;
  /** The model's last request came from the other role. */
  followsOtherRole: boolean;
  seconds: number;
}

function sharedSize(known: readonly ChatMessage[], messages: readonly ChatMessage[]): number {
  const parting = messages.findIndex(({ content }, index) => content !== known[index]?.content);
  if (parting < 0) return sizeOf(messages);
  const [before = "", now = ""] = [known[parting]?.content, messages[parting]?.content];
  let length = 0;
  while (length < now.length && now[length] === before[length]) length++;
  return sizeOf(messages.slice(0, parting)) + length;
}

/** Follows what each lane has in its cache, and lists the calls. */
export class CallLog {
  private readonly calls: Call[] = [];
  private readonly cached = new Map<string, ChatMessage[]>();
  private readonly lastLanes = new Map<Model, string>();

  /** `answer` may stand in for the model. */
  async ask(model: Model, request: ChatRequest, answer: Model["chat"]): Promise<ChatResult> {
    const { lane, messages, choices } = request;
    const elapsed = stopwatch();
    const result = await answer(request);
    const size = sizeOf(messages);
    const prompt = result.promptTokens ?? size / CHARACTERS_A_TOKEN;
    this.calls.push({
      model,
      size,
      prompt,
      unseen: prompt * (1 - sharedSize(this.cached.get(lane) ?? [], messages) / size),
      written: tokensWritten(result),
      isQuestion: choices !== undefined,
      followsOtherRole: this.lastLanes.get(model) !== lane,
      seconds: elapsed(),
    });
    this.cached.set(lane, [...messages, { role: "assistant", content: result.text }]);
    this.lastLanes.set(model, lane);
    return result;
  }

  /** The calls since the last time. */
  take(): Call[] {
    return this.calls.splice(0);
  }
}
