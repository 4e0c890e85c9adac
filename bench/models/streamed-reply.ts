import { loopWatcher } from "../core/loop.js";
import type { ChatResult } from "../core/model.js";
import type { Finish } from "../core/transcript.js";
import { fromLogprobs, type TokenOdds } from "./choices.js";
import { type Attempt, type Attempted, REASONING_MARKS } from "./reasoning.js";

export interface Piece {
  text?: string | null;
  /** Where the server keeps it apart from the text. */
  reasoning?: string | null;
  odds?: readonly TokenOdds[] | null;
}

export interface Ending extends Pick<ChatResult, "promptTokens" | "replyTokens"> {
  finish: Finish;
  /** All that some servers tell of the reasoning. */
  reasoningTokens?: number;
}

/** Where the reply begins, after reasoning that stands in the text. A template may have written the opening mark. */
function replyStart(text: string, mayBeOpen: boolean): number {
  const opened = REASONING_MARKS.find(({ opening }) => text.trimStart().startsWith(opening));
  const marks = opened ?? (mayBeOpen ? REASONING_MARKS.find(({ closing }) => text.includes(closing)) : undefined);
  if (!marks) return 0;
  const closed = text.indexOf(marks.closing);
  return closed < 0 ? text.length : closed + marks.closing.length;
}

/** Collects what a server streams, which is a token a piece, and tells the reply from the reasoning. */
export class StreamedReply {
  private readonly pieces: string[] = [];
  private readonly thoughts: string[] = [];
  private readonly odds: TokenOdds[] = [];
  private readonly loops = loopWatcher();

  constructor(private readonly attempt: Attempt) {}

  /** True once it has fallen into a loop. */
  add({ text, reasoning, odds }: Piece): boolean {
    if (text) this.pieces.push(text);
    if (reasoning) this.thoughts.push(reasoning);
    for (const one of odds ?? []) this.odds.push(one);
    return this.loops((reasoning ?? "") + (text ?? ""));
  }

  end({ reasoningTokens = 0, ...ending }: Ending): Attempted {
    const { sampling, allowance, choices, schema } = this.attempt;
    const [written, thought] = [this.pieces.join(""), this.thoughts.join("").trim()];
    const start = replyStart(written, Boolean(sampling.thinking || choices || schema));
    const first = start > 0 ? this.piecesWithin(start) : 0;
    const isCut = allowance > 0 && this.pieces.length - first > sampling.maxTokens;
    const whole = isCut ? this.pieces.slice(0, first + sampling.maxTokens).join("") : written;
    const finish = isCut && ending.finish === "stop" ? "length" : ending.finish;
    const reply = start > 0 ? whole.slice(start).trimStart() : whole;
    const spent = Math.max(reasoningTokens, first + this.thoughts.length);
    const hasReasoned = thought !== "" || reasoningTokens > 0 || /\S/.test(this.inline(written, start));
    const overran = finish !== "stop" && !isCut && (reply.trim() === "" || (finish === "length" && spent > allowance));
    const reasoning = hasReasoned ? (overran ? "overran" : "ended") : undefined;
    // Reasoning in the text that nobody asked for is what a user would see, so it stays for `scaffold-leak`.
    if (!choices && !schema) return { ...ending, text: sampling.thinking ? reply : whole, finish, reasoning };
    // LM Studio takes an answer that a schema forced for reasoning.
    if (reply === "" && finish === "stop" && /^(?:"\w"|\{[\s\S]*\})$/.test(thought))
      return { ...ending, text: thought };
    return { ...ending, text: reply, finish, reasoning, ...(choices && fromLogprobs(choices, reply, this.odds)) };
  }

  /** Without its marks, since a model that was told not to think may still write an empty pair. */
  private inline(written: string, start: number): string {
    const unmarked = (text: string, { opening, closing }: (typeof REASONING_MARKS)[number]): string =>
      text.includes(closing) ? text.replace(closing, "").replace(opening, "") : text;
    return REASONING_MARKS.reduce(unmarked, written.slice(0, start));
  }

  /** How many pieces end within that many characters. */
  private piecesWithin(characters: number): number {
    let length = 0;
    const first = this.pieces.findIndex((piece) => {
      length += piece.length;
      return length > characters;
    });
    return first < 0 ? this.pieces.length : first;
  }
}
