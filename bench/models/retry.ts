import { setTimeout as sleep } from "node:timers/promises";
import { BenchError } from "../core/errors.js";
import type { Progress } from "../core/progress.js";

/** A fault that may be gone on the next try: a busy or restarting server, a dropped connection. */
export class PassingFault extends Error {
  override readonly name: string = "PassingFault";

  constructor(
    message: string,
    /** How long the server asked to be left alone. */
    readonly waitMs?: number,
  ) {
    super(message);
  }
}

const PAUSES_MS: readonly number[] = [500, 1500, 4000, 9000];
/** A server that names a wait is alive, and other requests may use up its quota meanwhile. */
const MOST_ASKED_WAITS = 10;
/** A longer wait is a spent quota, and the user should hear of that now. */
const LONGEST_WAIT_MS = 600_000;

/** Reads a `Retry-After` header, which holds seconds or a date. */
export function waitAskedBy(header: unknown): number | undefined {
  const text = typeof header === "string" ? header.trim() : "";
  const waitMs = /^[\d.]+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return waitMs > 0 ? Math.ceil(waitMs) : undefined;
}

export async function withRetries<Result>(
  attempt: () => Promise<Result>,
  remedy: string,
  progress: Progress,
  pausesMs: readonly number[] = PAUSES_MS,
): Promise<Result> {
  for (let ownPauses = 0, askedWaits = 0; ; ) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof PassingFault)) throw error;
      const { message, waitMs = 0 } = error;
      if (waitMs > LONGEST_WAIT_MS)
        throw new BenchError(`${message}, and asks for a wait of ${Math.round(waitMs / 60_000)} minutes`, remedy);
      const pause = waitMs > 0 ? waitMs : pausesMs[ownPauses++];
      if (pause === undefined || (waitMs > 0 && askedWaits++ === MOST_ASKED_WAITS))
        throw new BenchError(message, remedy);
      progress.say(`Trying again in ${pause / 1000} s: ${message}`);
      await sleep(pause);
    }
  }
}
