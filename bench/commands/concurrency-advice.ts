import { remembered } from "../core/collections.js";
import { BenchError } from "../core/errors.js";
import { formatDuration } from "../core/progress.js";
import type { Config } from "../importers/config.js";
import type { Cast } from "../simulate/stage.js";
import { atOnce, chosenConcurrency, isServed, slotConcurrency } from "./concurrency.js";

const MOST_TRIED = 32;
/** A smaller saving could be noise, and is not worth a server's memory. */
const WORTH_IT = 0.85;

type SecondsAt = (concurrency: number) => Promise<number>;

export interface ConcurrencyAdvice {
  /** What a run would use, and how long it would take. */
  count: number;
  seconds: number;
  /** Where it was measured. */
  best?: number;
  advice: string;
}

/** Doubles while that saves time. A server that refuses so many has shown its limit. */
async function fastest(conversations: number, secondsAt: SecondsAt): Promise<number> {
  let best = 1;
  try {
    while (best < Math.min(conversations, MOST_TRIED)) {
      const next = Math.min(2 * best, conversations);
      if ((await secondsAt(next)) > WORTH_IT * (await secondsAt(best))) break;
      best = next;
    }
  } catch (error) {
    if (!(error instanceof BenchError)) throw error;
  }
  return best;
}

/** Only bare models on servers are tried with more at once. A bot, or a number that the user set, gets no more than that. */
export async function concurrencyAdvice(
  config: Config,
  cast: Cast,
  conversations: number,
  measure: SecondsAt,
): Promise<ConcurrencyAdvice> {
  const measured = new Map<number, Promise<number>>();
  const secondsAt: SecondsAt = (count) => remembered(measured, Math.min(count, conversations), () => measure(count));
  const { count, reason } = chosenConcurrency(config, cast);
  const chosen = { count, seconds: await secondsAt(count) };
  const said = (...more: string[]): string =>
    [atOnce(count) + (reason ? `, because ${reason}` : ""), ...more].join(". ");
  const models = cast.user ? [cast.character, cast.user] : [cast.character];

  if (config.concurrency !== undefined || slotConcurrency(cast) || !models.every(isServed)) {
    const gain = chosen.seconds > 0 ? (await secondsAt(1)) / chosen.seconds : 1;
    if (Math.min(count, conversations) > 1)
      return { ...chosen, advice: said(`That is about ${gain.toFixed(1)} times as fast as one at a time.`) };
    const optIn = "A bot may cost money or remember, so more are timed only with doctor --concurrency N.";
    return { ...chosen, advice: cast.character.identity.product && conversations > 1 ? said(optIn) : said() };
  }

  const best = await fastest(conversations, secondsAt);
  const [ollama] = models.filter(({ identity }) => identity.engine === "ollama");
  const slotsEach = models.filter((model) => model === ollama).length;
  const more = ollama ? [`For ${best + 1}, Ollama needs OLLAMA_NUM_PARALLEL=${slotsEach * (best + 1)}.`] : [];
  const bestSeconds = await secondsAt(best);
  const finding =
    bestSeconds <= WORTH_IT * chosen.seconds && best !== count
      ? `With --concurrency ${best}, or "concurrency: ${best}" in the config, the run takes about ${formatDuration(bestSeconds)}.`
      : "No other number was clearly faster.";
  return { ...chosen, best, advice: said([finding, ...(best < conversations ? more : [])].join(" ")) };
}
