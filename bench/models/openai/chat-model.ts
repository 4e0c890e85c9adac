import { BenchError, messageOf } from "../../core/errors.js";
import { ContextFullError, charactersIn, type Model } from "../../core/model.js";
import { HistoryWatch } from "../history-watch.js";
import { IN_A_RUN } from "../http.js";
import { type Attempt, type Attempted, withRoomToReason } from "../reasoning.js";
import type { ModelSettings } from "../settings.js";
import { serverDates } from "../template-date.js";
import { Dialect } from "./dialect.js";
import { Filtered, readReply } from "./read-reply.js";
import { openAiServer } from "./server.js";
import { sharedPool } from "./shared-pool.js";

const SMALLEST_CAP = 64;
const MOST_FILTERED = 4;
/** OpenAI's reasoning models answer a cap of a few tokens with this error. */
const CAP_REACHED = /could not finish the message because max_tokens/i;
const CUT_HISTORY =
  "The server drops old messages from a long prompt, so a conversation ends where that begins. Give it a larger context, or add --sliding-window.";

/** Contexts come in multiples of 1,024, and a server that runs into one stops within a token or two of it. */
const isRoundSize = (tokens: number): boolean => tokens > 1000 && (tokens + 2) % 1024 <= 3;

class Refused extends Error {}

export async function openOpenAiModel(model: string, settings: ModelSettings): Promise<Model> {
  const { endpoint, describe } = openAiServer(model, settings);
  const { identity, slots, habits, tellsSize } = await describe();
  const pool = sharedPool(slots?.owner ?? identity.name, settings);
  const dialect = new Dialect(model);
  let firstServed: string | undefined;
  let hasCutHistory = false;

  const send = async (attempt: Attempt, cap: number): Promise<Attempted> => {
    let tries = 0;
    const body = dialect.body(attempt, cap);
    const refusal = (error: unknown): Error | undefined =>
      CAP_REACHED.test(messageOf(error)) || dialect.learn(error, body, attempt)
        ? new Refused(messageOf(error))
        : undefined;
    const { result, served } = await pool.send(charactersIn(attempt.messages), (crowded) =>
      endpoint.call("/chat/completions", body, (answer, link) => readReply(attempt, answer, link), {
        onTry: () => tries++,
        recognise: (error) =>
          (error instanceof Filtered ? error : undefined) ??
          crowded(error) ??
          IN_A_RUN.recognise?.(error) ??
          refusal(error),
      }),
    );
    firstServed ??= served;
    // Other weights need a restart, which shows as a failed try.
    if (served !== firstServed || (tries > 1 && (await describe()).identity.digest !== identity.digest)) {
      const remedy = "Restore it and run the same command again to resume, or choose another --out.";
      throw new BenchError(`${identity.name} was replaced during the run`, remedy);
    }
    return result;
  };

  /** Some servers refuse a request whose cap would not fit, although the reply itself would. */
  const askWithin = async (attempt: Attempt, cap: number, filtered = 0): Promise<Attempted & { cap: number }> => {
    try {
      return { ...(await send(attempt, cap)), cap };
    } catch (error) {
      if (error instanceof Filtered) {
        if (filtered === MOST_FILTERED)
          throw new BenchError(
            `the server's content filter stopped ${filtered + 1} replies in a row`,
            "Loosen the filter and run the same command again to resume, or choose another --seed.",
          );
        settings.progress.say("Trying again: the server's content filter stopped a reply.");
        // The same sample would be stopped for good.
        return askWithin({ ...attempt, seed: attempt.seed + filtered }, cap, filtered + 1);
      }
      if (error instanceof Refused)
        return CAP_REACHED.test(error.message)
          ? { text: "", finish: "length", reasoning: "overran", cap }
          : askWithin(attempt, cap);
      if (!(error instanceof ContextFullError) || cap <= SMALLEST_CAP) throw error;
      return askWithin(attempt, Math.ceil(cap / 2));
    }
  };

  /** With the real cap, which some servers take from the prompt's room, and without the id that a bot would remember it by. */
  const countPrompt = async ({ conversation, ...attempt }: Attempt): Promise<number | undefined> =>
    (await askWithin(attempt, attempt.sampling.maxTokens + attempt.allowance)).promptTokens;
  const history = new HistoryWatch(tellsSize ? undefined : countPrompt);

  const ask = async (attempt: Attempt): Promise<Attempted> => {
    const wanted = attempt.sampling.maxTokens + attempt.allowance;
    const { cap, ...result } = await askWithin(attempt, wanted);
    const { finish, promptTokens = 0, replyTokens = 0 } = result;
    // The bench itself cuts a reply that ran on into the room for reasoning.
    const isSqueezed = cap < wanted && (attempt.allowance === 0 || replyTokens >= cap);
    const used = promptTokens + replyTokens;
    const isFull =
      isSqueezed || (identity.contextSize ? used >= identity.contextSize - 1 : replyTokens < cap && isRoundSize(used));
    if (finish === "length" && isFull) throw new ContextFullError();
    if (!(await history.isWhole(attempt, promptTokens))) {
      if (!hasCutHistory) settings.progress.say(CUT_HISTORY);
      hasCutHistory = true;
      throw new ContextFullError();
    }
    return { ...result, adapted: dialect.adaptations(), serverDates: habits.printsDate ? serverDates() : undefined };
  };

  return {
    identity,
    slots,
    warnings: habits.warnings,
    chat: withRoomToReason(identity.name, ask, habits.cannotStopThinking),
    close: async (): Promise<void> => undefined,
  };
}
