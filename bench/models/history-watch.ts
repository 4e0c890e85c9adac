import { remembered } from "../core/collections.js";
import { BenchError } from "../core/errors.js";
import { type ChatMessage, ContextFullError, sizeOf } from "../core/model.js";
import type { Attempt } from "./reasoning.js";

interface Prompt {
  messages: readonly ChatMessage[];
  size: number;
  tokens: number;
  /** The first prompt of its conversation. The tokens since then give what a character costs. */
  origin: { size: number; tokens: number };
}

interface Lane {
  prompts: Prompt[];
  /** The most that the server is known to read whole. Some hold the reply's cap back, which differs by role. */
  mostTokens: number;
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
const QUIRK_TOKENS = 8;
/** Four characters that are one token to every model. */
const FILLER = " and";
/** Of a prompt's tokens, to try whether the server has room beyond it. */
const PADDING = 0.25;

function goesOnFrom(messages: readonly ChatMessage[], earlier: readonly ChatMessage[]): boolean {
  const differs = ({ role, content }: ChatMessage, index: number): boolean => {
    const now = messages[index]?.content ?? "";
    return role === "system" ? Math.abs(now.length - content.length) > CLOCK_CHARACTERS : now !== content;
  };
  return messages.length > earlier.length && earlier.findLastIndex(differs) < 0;
}

function expectedGrowth(last: Prompt, size: number): number {
  const { origin } = last;
  const cost =
    last.size > origin.size ? (last.tokens - origin.tokens) / (last.size - origin.size) : last.tokens / last.size;
  return cost * (size - last.size);
}

/** Sends a request only for the server's count of its prompt. */
export type PromptCounter = (attempt: Attempt) => Promise<number | undefined>;

/**
 * Many servers make room by dropping old messages, without a word. Their count of the prompt's tokens gives it away,
 * since it no longer grows by what was added.
 */
export class HistoryWatch {
  private readonly lanes = new Map<string, Lane>();

  /** `count` is for a server that gives no promise to refuse a long prompt. */
  constructor(private count?: PromptCounter) {}

  /** Whether the server read all of the request, given the tokens that it counted. */
  async isWhole(attempt: Attempt, tokens: number | undefined): Promise<boolean> {
    if (!tokens || attempt.onlyTimed) return true;
    const { messages } = attempt;
    const lane = remembered(this.lanes, attempt.lane, (): Lane => ({ prompts: [], mostTokens: 0 }));
    const [last] = lane.prompts
      .filter((one) => goesOnFrom(messages, one.messages))
      .sort((a, b) => b.messages.length - a.messages.length);
    const size = sizeOf(messages);
    const prompt = { messages, size, tokens, origin: last?.origin ?? { size, tokens } };
    if (await this.wasCut(attempt, lane, prompt, last)) return false;
    const others = lane.prompts.filter((one) => one !== last);
    lane.prompts = [prompt, ...(last ? [last] : []), ...others].slice(0, REMEMBERED);
    lane.mostTokens = Math.max(lane.mostTokens, tokens);
    return true;
  }

  private async wasCut(
    attempt: Attempt,
    lane: Lane,
    { size, tokens }: Prompt,
    last: Prompt | undefined,
  ): Promise<boolean> {
    // Growth says little if most of the prompt is new, or if the server counts only what its cache lacked.
    if (!last || tokens <= (size - last.size) / 2) {
      const isDoubtful = tokens >= LONG_TOKENS && tokens * (1 + PADDING / 2) > lane.mostTokens;
      return isDoubtful && (await this.hasRoom(attempt, lane, tokens)) === false;
    }
    const [growth, expected] = [tokens - last.tokens, expectedGrowth(last, size)];
    if (this.count && last.tokens + 2 * expected < lane.mostTokens) return false;
    if (growth <= 0) {
      const isRealCount = tokens >= FEWEST_TOKENS || last.tokens > last.origin.tokens;
      return isRealCount && !(await this.hasRoom(attempt, lane, tokens));
    }
    if (growth >= SUSPECT_SHARE * expected || tokens < SMALLEST_CONTEXT) return false;
    // Text can be cheap, or an old message has left. Only in the first case does the same text cost the same again.
    const again = attempt.messages.slice(last.messages.length);
    // Twice, since once can push out just as much by chance.
    const longer = await this.countedWith(attempt, [...again, ...again]);
    if (longer === undefined || Math.abs(longer - tokens - 2 * growth) <= QUIRK_TOKENS) return false;
    // The counts of a gateway with several providers wobble.
    return (await this.hasRoom(attempt, lane, tokens)) === false;
  }

  /** Undefined where the server cannot be asked. */
  private async hasRoom(attempt: Attempt, lane: Lane, tokens: number): Promise<boolean | undefined> {
    const padding = Math.ceil(PADDING * tokens);
    const longer = await this.countedWith(attempt, [
      { role: "assistant", content: FILLER.repeat(padding).trim() },
      { role: "user", content: "Say OK." },
    ]);
    if (longer === undefined) return undefined;
    const hasGrown = longer - tokens >= padding / 2;
    if (hasGrown) lane.mostTokens = Math.max(lane.mostTokens, longer);
    const countsOnlyNewText = longer < tokens / 2;
    return hasGrown || countsOnlyNewText;
  }

  private async countedWith(attempt: Attempt, more: readonly ChatMessage[]): Promise<number | undefined> {
    try {
      return await this.count?.({ ...attempt, messages: [...attempt.messages, ...more] });
    } catch (error) {
      // A server that refuses a long prompt does not cut one. Any other fault shows in the next real request.
      if (error instanceof ContextFullError) this.count = undefined;
      else if (!(error instanceof BenchError)) throw error;
      return undefined;
    }
  }
}
