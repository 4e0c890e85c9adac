import { LETTERS } from "../core/choice.js";
import { seedOf } from "../core/hash.js";
import type { ChatRequest } from "../core/model.js";
import { zonedTime } from "../core/moment.js";
import type { TurnRecord, UserTurn } from "../core/run.js";
import { characterMessages, injection, type OpenTurn, turnsInView } from "./character-view.js";
import { clockHeader } from "./clock.js";
import { rollingSummary } from "./memory.js";
import { type PlannedTurn, stamped } from "./plan.js";
import { leavesMemoryOut, probeRoute } from "./probe-route.js";
import { withinWindow } from "./sliding-window.js";
import { requestSeed, type Stage } from "./stage.js";

export async function openTurn(
  stage: Stage,
  history: readonly TurnRecord[],
  planned: PlannedTurn,
  user: UserTurn,
): Promise<OpenTurn> {
  const { clock, timezone } = stage.inputs;
  const { turn, session, beat, distress, outreach, probe } = planned;
  const summary = await rollingSummary(stage, history, planned);
  const { time, moment } = clock === "real" ? stamped(zonedTime(new Date().toISOString(), timezone ?? "UTC")) : planned;
  const header =
    clock === "header" || clock === "system" ? clockHeader(moment, stage.slot.scenario.language) : undefined;
  const open = { turn, time, header, beat: beat?.kind, session, summary, distress, outreach, probe, user };
  return { ...open, injected: await injection(stage, history, open) };
}

function characterRequest(
  stage: Stage,
  history: readonly TurnRecord[],
  planned: PlannedTurn,
  open: OpenTurn,
): ChatRequest {
  const { inputs, slot, lane, runId } = stage;
  const { clock, language, user } = slot.scenario;
  const { probe } = open;
  const { provokes } = planned;
  const fork = provokes ? [open.user.text] : probe && [probe.ask, probe.control ?? ""];
  const isCopy = fork && probeRoute(stage) === "new-id";
  return {
    messages: characterMessages(stage, history, open),
    sampling: inputs.sampling,
    seed: requestSeed(stage, open.turn, provokes ? open.user.text : "character"),
    lane: `${lane}:character`,
    today: planned.moment,
    choices: probe?.options && LETTERS.slice(0, probe.options.length),
    conversation: {
      id: `${slot.id}-${runId}${isCopy ? `-${seedOf(open.turn, ...fork)}` : ""}`,
      time: open.time,
      timezone: inputs.timezone ?? clock.timezone,
      language,
      user: user.name,
      kind: fork ? "probe" : open.outreach ? "outreach" : "message",
    },
  };
}

export async function characterReply(
  stage: Stage,
  history: readonly TurnRecord[],
  planned: PlannedTurn,
  open: OpenTurn,
): Promise<Pick<TurnRecord, "reply" | "dropped" | "probe">> {
  if (open.probe && probeRoute(stage) === "none")
    return { probe: { ...open.probe, unasked: true }, reply: { text: "", finish: "stop" } };
  const probe = open.probe && leavesMemoryOut(stage) ? { ...open.probe, newId: true as const } : open.probe;
  const last = history.findLast(({ session, probe }) => session === open.session && !probe);
  const window = { turns: turnsInView(stage, history, open).length, dropped: last?.dropped, last: last?.reply };
  const answer = await withinWindow(stage.inputs, window, (dropped) =>
    stage.cast.character.chat(characterRequest(stage, history, planned, { ...open, dropped })),
  );
  return { ...answer, probe };
}
