import { SILENT } from "../../bench/core/progress.js";

export const SETTINGS = { contextSize: 1024, lanes: 1, threads: 1, timeoutSeconds: 60, progress: SILENT };

/** Skips the test, visibly, when the hub or the engine cannot be had. Any other fault fails it. */
export function orSkip(context, opening) {
  return opening.catch((error) => {
    if (error.name === "EngineMissing" || error.message.includes("cannot download"))
      context.skip(`no real model: ${error.message}`);
    throw error;
  });
}
