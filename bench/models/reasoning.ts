import { BenchError } from "../core/errors.js";
import type { ChatRequest, ChatResult, Effort, Model } from "../core/model.js";

/** A request as an engine sends it. */
export interface Attempt extends ChatRequest {
  /** Tokens for reasoning, on top of the reply's cap. */
  allowance: number;
  /** Absent when the model is to choose, or is told not to think and obeys. */
  effort?: Effort;
}

export interface Attempted extends ChatResult {
  /** `overran`: the reasoning took room that was the reply's, or fell into a loop. */
  reasoning?: "ended" | "overran";
}

export interface ReasoningMarks {
  opening: string;
  closing: string;
}

/** What models write around the reasoning that opens a reply. */
export const REASONING_MARKS: readonly ReasoningMarks[] = [
  { opening: "<|channel|>", closing: "<|channel|>final<|message|>" },
  { opening: "<|channel>thought", closing: "<channel|>" },
  { opening: "<think>", closing: "</think>" },
  { opening: "<seed:think>", closing: "</seed:think>" },
  { opening: "[THINK]", closing: "[/THINK]" },
];

const DEFAULT_ALLOWANCE = 4096;
const TRIES = 3;

function effortOf({ sampling: { thinking } }: ChatRequest, thinksAnyway: boolean): Effort | undefined {
  if (typeof thinking === "string") return thinking;
  return !thinking && thinksAnyway ? "low" : undefined;
}

/**
 * Gives reasoning room of its own, so that no reply is cut or empty because the model thought first.
 * A model that thinks although it is told not to is found out by its first reply, unless that is known.
 */
export function withRoomToReason(
  name: string,
  ask: (attempt: Attempt) => Promise<Attempted>,
  cannotStop = false,
): Model["chat"] {
  let thinksAnyway = cannotStop;
  return async (request) => {
    const { thinking, reasoningTokens = DEFAULT_ALLOWANCE } = request.sampling;
    for (let overruns = 0; ; ) {
      const allowance = (thinking || thinksAnyway) && !request.onlyTimed ? reasoningTokens * 2 ** overruns : 0;
      const effort = effortOf(request, thinksAnyway);
      const { reasoning, ...result } = await ask({ ...request, seed: request.seed + overruns, allowance, effort });
      if (!reasoning) return result;
      thinksAnyway ||= !thinking;
      if (reasoning === "ended" || request.onlyTimed)
        return thinking ? result : { ...result, adapted: { ...result.adapted, thinksAnyway: true } };
      if (allowance > 0 && ++overruns === TRIES) {
        throw new BenchError(
          `${name} reasoned ${TRIES} times without reaching a reply, the last time with room for ${allowance} tokens`,
          "Set sampling.thinking to low, raise sampling.reasoningTokens, or choose a model that does not think.",
        );
      }
    }
  };
}
