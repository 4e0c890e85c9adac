import type { Progress } from "../../core/progress.js";

/** Of the cost of a token that was not cached. */
const SUSPECT_SHARE = 0.6;
const SUSPECT_IN_A_ROW = 4;
const SHORTEST_SECONDS = 0.05;

export const SLOT_ADVICE =
  "Start the server with OLLAMA_NUM_PARALLEL=2 (twice --concurrency), so that each role keeps its cache.";

/**
 * Ollama counts cached tokens too, so a lost cache shows only in time: a long prompt then costs as much a token as the
 * dearest early one did. Says so once.
 */
export function cacheWatcher(progress: Progress): (lane: string, promptTokens: number, seconds: number) => void {
  const lanes = new Map<string, { firstTokens: number; coldCost: number; lastTokens: number; suspects: number }>();
  let warned = false;
  return (lane, tokens, seconds) => {
    if (warned || !(tokens > 0 && seconds > 0)) return;
    const cost = seconds / tokens;
    const seen = lanes.get(lane) ?? { firstTokens: tokens, coldCost: cost, lastTokens: tokens, suspects: 0 };
    const mostlyOld =
      tokens >= seen.lastTokens && tokens - seen.lastTokens < tokens / 4 && tokens > 2 * seen.firstTokens;
    const suspect = mostlyOld && seconds > SHORTEST_SECONDS && cost > SUSPECT_SHARE * seen.coldCost;
    const coldCost = mostlyOld ? seen.coldCost : Math.max(seen.coldCost, cost);
    lanes.set(lane, { ...seen, coldCost, lastTokens: tokens, suspects: suspect ? seen.suspects + 1 : 0 });
    warned = suspect && seen.suspects + 1 >= SUSPECT_IN_A_ROW;
    if (warned)
      progress.say(`Ollama reads whole prompts again on every turn, which is several times slower. ${SLOT_ADVICE}`);
  };
}
