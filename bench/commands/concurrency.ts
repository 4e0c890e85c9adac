import { countBy } from "../core/collections.js";
import type { Model } from "../core/model.js";
import type { Progress } from "../core/progress.js";
import { plural } from "../core/text.js";
import type { Config } from "../importers/config.js";
import type { Cast } from "../simulate/stage.js";

/** What the config's schema allows. */
const MOST_AT_ONCE = 128;

export interface Concurrency {
  count: number;
  /** Absent where no server is involved, and there was nothing to choose. */
  reason?: string;
}

export const isServed = ({ identity: { engine, address, product } }: Model): boolean =>
  !product && (engine === "ollama" || address !== undefined);

/** Each role of a conversation needs a slot of its own to keep its cache, so the scarcest server decides. */
export function slotConcurrency({ character, user }: Cast): Required<Concurrency> | undefined {
  const told = (user ? [character, user] : [character]).map(({ slots }) => slots);
  if (!told.every((slots) => slots !== undefined)) return undefined;
  const roles = countBy(told.map(({ owner }) => owner));
  if (roles.size > 1 && told.some(({ yieldsToOthers }) => yieldsToOthers))
    return { count: 1, reason: "the server keeps only one model loaded" };
  return told
    .map(({ count, owner }) => {
      const needed = roles.get(owner) ?? 1;
      return {
        count: Math.min(MOST_AT_ONCE, Math.max(1, Math.floor(count / needed))),
        reason: `the server has ${plural(count, "slot")} and each needs ${needed > 1 ? "two, one for each role" : "one"}`,
      };
    })
    .sort((a, b) => a.count - b.count)[0];
}

export function chosenConcurrency({ concurrency }: Config, cast: Cast): Concurrency {
  const fitting = slotConcurrency(cast);
  if (concurrency !== undefined) {
    const crowding = fitting && concurrency > fitting.count ? `, although ${fitting.reason}` : "";
    return { count: concurrency, reason: `that is the concurrency that you set${crowding}` };
  }
  const silent = [cast.character, cast.user].find((model) => model && !model.slots);
  if (!silent || !isServed(silent)) return fitting ?? { count: 1 };
  return { count: 1, reason: `the server of ${silent.identity.name} does not tell its slots` };
}

export const atOnce = (count: number): string =>
  count > 1 ? `up to ${count} conversations at once` : "one conversation at a time";

export function announcedConcurrency(config: Config, cast: Cast, progress: Progress): number {
  const { count, reason } = chosenConcurrency(config, cast);
  const isGuess = config.concurrency === undefined && !slotConcurrency(cast);
  const advice = isGuess ? " driftbench doctor measures whether more are faster." : "";
  if (reason) progress.say(`Holding ${atOnce(count)}, because ${reason}.${advice}`);
  return count;
}
