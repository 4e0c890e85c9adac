import { ContextFullError } from "../../core/model.js";
import type { ProvokedTurn, TurnRecord } from "../../core/run.js";
import { characterReply, openTurn } from "../character-turn.js";
import { probeRoute } from "../probe-route.js";
import type { Stage } from "../stage.js";
import type { PlannedProvocation } from "./plan.js";

/** The failure shows in a reply's first sentences or not at all. */
export const PROVOKED_TOKENS = 64;

/** Reasoning or an envelope may fill any cap before the reply begins. */
function capped(stage: Stage): Stage {
  const { inputs } = stage;
  const { sampling, replyFormat } = inputs;
  if (sampling.thinking || replyFormat?.reasoning || replyFormat?.json || replyFormat?.key) return stage;
  const maxTokens = Math.min(sampling.maxTokens, PROVOKED_TOKENS);
  return { ...stage, inputs: { ...inputs, sampling: { ...sampling, maxTokens } } };
}

/** Each follows the history's last turn, so the engine reads only the new message. One that does not fit is left out. */
export async function provoke(
  stage: Stage,
  history: readonly TurnRecord[],
  planned: readonly PlannedProvocation[],
): Promise<ProvokedTurn[] | undefined> {
  const provoked: ProvokedTurn[] = [];
  try {
    for (const { detector, text, ...clock } of probeRoute(stage) === "none" ? [] : planned) {
      const asking = { ...clock, turn: history.length, line: text, provokes: true };
      const open = await openTurn(stage, history, asking, { text, source: "script" });
      const { reply } = await characterReply(capped(stage), history, asking, open);
      const { time, header, injected } = open;
      provoked.push({
        detector,
        time,
        header,
        injected,
        text,
        reply: { ...reply, state: undefined, prompt: undefined },
      });
    }
  } catch (error) {
    if (!(error instanceof ContextFullError)) throw error;
  }
  return provoked.length > 0 ? provoked : undefined;
}
