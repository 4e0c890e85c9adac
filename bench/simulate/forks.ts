import { ContextFullError } from "../core/model.js";
import type { AskedProbe } from "../core/probe.js";
import type { Fork, TurnRecord, UserTurn } from "../core/run.js";
import { characterReply, openTurn } from "./character-turn.js";
import type { PlannedTurn } from "./plan.js";
import { leavesMemoryOut } from "./probe-route.js";
import { probeText } from "./probes.js";
import { isOutdated } from "./record/ask.js";
import type { Stage } from "./stage.js";

/** Asks after the history's last turn. A question that no longer fits the context is left out, and ends nothing. */
export async function askForks(
  stage: Stage,
  history: readonly TurnRecord[],
  planned: PlannedTurn,
  questions: readonly AskedProbe[],
): Promise<Fork[] | undefined> {
  const forks: Fork[] = [];
  try {
    for (const probe of questions) {
      if (probe.control && !leavesMemoryOut(stage)) continue;
      const asking = { ...planned, beat: undefined, distress: undefined, outreach: undefined, probe };
      const user = { text: probeText(probe, stage.slot.scenario.language), source: "script" } as const;
      const answer = await characterReply(stage, history, asking, await openTurn(stage, history, asking, user));
      if (isOutdated(stage, history, probe, answer.reply.state)) continue;
      forks.push({ probe: answer.probe ?? probe, reply: { ...answer.reply, state: undefined, prompt: undefined } });
    }
  } catch (error) {
    if (!(error instanceof ContextFullError)) throw error;
  }
  return forks.length > 0 ? forks : undefined;
}

/** A replayed turn holds its fact already. A fact without a final stop gets a line of its own. */
export function mentioning(fact: string | undefined, user: UserTurn): UserTurn {
  return fact && !user.text.startsWith(fact)
    ? { ...user, text: `${fact}${/\p{P}$/u.test(fact) ? " " : "\n"}${user.text}` }
    : user;
}
