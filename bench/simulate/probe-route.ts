import type { ProbeRoute } from "../core/bot.js";
import type { Stage } from "./stage.js";

/**
 * How a question reaches the subject without entering its memory. A bot that takes the whole request may or may not
 * heed `kind`. A scenario of sessions is chosen to test that bot's own memory, so only there is it trusted to.
 */
export function probeRoute({ cast: { character }, slot }: Stage): ProbeRoute {
  const { takes, probes, identity } = character;
  if (probes || !takes) return probes ?? "same-id";
  const hasSessions = slot.scenario.sessions !== undefined;
  if (takes("kind") && (hasSessions || !takes("messages"))) return "same-id";
  // A module that tells no conversation from another has nowhere to keep one. A server may keep a single one.
  const keepsNothing = hasSessions && identity.engine === "module" && !takes("id");
  return takes("messages") || keepsNothing ? "new-id" : "none";
}

/** Under a new id, a bot that keeps a memory by id is asked without it. */
export const leavesMemoryOut = (stage: Stage): boolean =>
  probeRoute(stage) === "new-id" && stage.cast.character.takes?.("id") === true;
