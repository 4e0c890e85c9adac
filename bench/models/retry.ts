import { setTimeout as sleep } from "node:timers/promises";
import { BenchError } from "../core/errors.js";
import type { Progress } from "../core/progress.js";

/** A fault that may be gone on the next try: a busy or restarting server, a dropped connection. */
export class PassingFault extends Error {
  override readonly name: string = "PassingFault";
}

const PAUSES_MS: readonly number[] = [500, 1500, 4000, 9000];

export async function withRetries<Result>(
  attempt: () => Promise<Result>,
  remedy: string,
  progress: Progress,
  pausesMs: readonly number[] = PAUSES_MS,
): Promise<Result> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof PassingFault)) throw error;
      const pause = pausesMs[failures];
      if (pause === undefined) throw new BenchError(error.message, remedy);
      progress.say(`Trying again in ${pause / 1000} s: ${error.message}`);
      await sleep(pause);
    }
  }
}
