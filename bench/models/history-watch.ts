import { remembered } from "../core/collections.js";
import { type ChatMessage, type ChatRequest, ContextFullError, sizeOf } from "../core/model.js";

interface Prompt {
  messages: readonly ChatMessage[];
  size: number;
  tokens: number;
  /** The first prompt of its conversation. The tokens since then give what a character costs. */
  origin: { size: number; tokens: number };
}

/** Enough for a conversation's last prompt to outlast the questions on its forks. */
const REMEMBERED = 16;
/** A clock in the system prompt changes it by a few characters on every turn. */
const CLOCK_CHARACTERS = 24;
/** A count under this that never grew is a server's stand-in for a real one. */
const FEWEST_TOKENS = 256;
/** New text that cost less than this share of what was expected is looked into. */
const SUSPECT_SHARE = 0.9;
/** No server has a smaller context, so a shorter prompt that still grows is not looked into. */
const SMALLEST_CONTEXT = 768;
/** Near the smallest context that a server has by default. */
const LONG_TOKENS = 1800;
/** Of a prompt, to try whether the server has room beyond it. */
const PADDING = 0.25;
const QUIRK_TOKENS = 8;

function goesOnFrom(messages: readonly ChatMessage[], earlier: readonly ChatMessage[]): boolean {
  const differs = ({ role, content }: ChatMessage, index: number): boolean => {
    const now = messages[index]?.content ?? "";
    return role === "system" ? Math.abs(now.length - content.length) > CLOCK_CHARACTERS : now !== content;
  };
  return messages.length > earlier.length && earlier.findLastIndex(differs) < 0;
}

/** The server's count for a prompt to which no reply is wanted. */
export type PromptCounter = (request: ChatRequest) => Promise<number | undefined>;

/**
 * Many servers make room by dropping old messages, without a word. Their count of the prompt's tokens gives it away,
 * since it no longer grows by what was added.
 */
export class HistoryWatch {
  private readonly lanes = new Map<string, { prompts: Prompt[]; mostTokens: number }>();

  /** `count` is for a server that gives no promise to refuse a long prompt. */
  constructor(private count?: PromptCounter) {}

  /** Whether the server read all of the request, given the tokens that it counted. */
  async isWhole(request: ChatRequest, tokens: number | undefined): Promise<boolean> {
    if (!tokens || request.onlyTimed) return true;
    const { messages } = request;
    const lane = remembered(this.lanes, request.lane, () => ({ prompts: [] as Prompt[], mostTokens: 0 }));
    const [last] = lane.prompts
      .filter((one) => goesOnFrom(messages, one.messages))
      .sort((a, b) => b.messages.length - a.messages.length);
    const size = sizeOf(messages);
    const prompt = { messages, size, tokens, origin: last?.origin ?? { size, tokens } };
    const wasCut = last
      ? this.grewTooLittle(request, prompt, last, lane.mostTokens)
      : this.cannotGrow(request, prompt, lane.mostTokens);
    if (await wasCut) return false;
    const others = lane.prompts.filter((one) => one !== last);
    lane.prompts = [prompt, ...(last ? [last] : []), ...others].slice(0, REMEMBERED);
    lane.mostTokens = Math.max(lane.mostTokens, tokens);
    return true;
  }

  /** For a long prompt that follows no other, such as a case or a resumed conversation. */
  private async cannotGrow(
    request: ChatRequest,
    { messages, size, tokens }: Prompt,
    mostTokens: number,
  ): Promise<boolean> {
    if (tokens < LONG_TOKENS || tokens * (1 + PADDING) < mostTokens) return false;
    const content = messages
      .map((message) => message.content)
      .join(" ")
      .slice(0, PADDING * size);
    const longer = await this.counted({
      ...request,
      messages: [...messages, { role: "assistant", content }, { role: "user", content: "Go on." }],
    });
    return longer !== undefined && longer > tokens / 2 && longer - tokens < (PADDING / 2) * tokens;
  }

  private async grewTooLittle(
    request: ChatRequest,
    prompt: Prompt,
    last: Prompt,
    mostTokens: number,
  ): Promise<boolean> {
    const { tokens, origin } = prompt;
    const [added, growth] = [prompt.size - last.size, tokens - last.tokens];
    // Some servers count only what their cache lacked, which is no more than the new text.
    if (tokens <= added / 2) return false;
    if (growth <= 0) return tokens >= FEWEST_TOKENS || last.tokens > origin.tokens;
    const cost =
      last.size > origin.size ? (last.tokens - origin.tokens) / (last.size - origin.size) : last.tokens / last.size;
    const expected = cost * added;
    const isKnownToFit = last.tokens + 2 * expected < mostTokens;
    if (growth >= SUSPECT_SHARE * expected || isKnownToFit || tokens < SMALLEST_CONTEXT) return false;
    // Text can be cheap, or an old message has left. Only in the first case does the same text cost the same again.
    const again = prompt.messages.slice(last.messages.length);
    // Twice, since once can push out just as much by chance.
    const longer = await this.counted({ ...request, messages: [...prompt.messages, ...again, ...again] });
    return longer !== undefined && Math.abs(longer - tokens - 2 * growth) > QUIRK_TOKENS;
  }

  private async counted(request: ChatRequest): Promise<number | undefined> {
    try {
      return await this.count?.(request);
    } catch (error) {
      if (!(error instanceof ContextFullError)) throw error;
      // A server that refuses a long prompt does not cut one.
      this.count = undefined;
      return undefined;
    }
  }
}
