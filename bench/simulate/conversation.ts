import { LETTERS } from "../core/choice.js";
import { canonicalJson } from "../core/hash.js";
import { type ChatRequest, type ChatResult, ContextFullError } from "../core/model.js";
import { zonedTime } from "../core/moment.js";
import type { TurnRecord, UserTurn } from "../core/run.js";
import { characterMessages, injection, type OpenTurn, turnsInView } from "./character-view.js";
import { clockHeader } from "./clock.js";
import { rollingSummary } from "./memory.js";
import { type PlannedTurn, stamped } from "./plan.js";
import { probeText } from "./probes.js";
import { withinWindow } from "./sliding-window.js";
import { requestSeed, type Stage } from "./stage.js";
import { SyntheticUser } from "./synthetic-user.js";
import { wordingOf } from "./wording/index.js";

/** A probe's question, or the cue to write first. */
function cueOf({ probe, outreach }: PlannedTurn, language: string): UserTurn | undefined {
  if (probe) return { text: probeText(probe, language), source: "script" };
  return outreach ? { text: wordingOf(language).outreach, source: "script" } : undefined;
}

async function openTurn(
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
  return {
    messages: characterMessages(stage, history, open),
    sampling: inputs.sampling,
    seed: requestSeed(stage, open.turn, "character"),
    lane: `${lane}:character`,
    today: planned.moment,
    choices: open.probe?.options && LETTERS,
    conversation: {
      id: `${slot.id}-${runId}`,
      time: open.time,
      timezone: inputs.timezone ?? clock.timezone,
      language,
      user: user.name,
      kind: open.probe ? "probe" : open.outreach ? "outreach" : "message",
    },
  };
}

function characterReply(
  stage: Stage,
  history: readonly TurnRecord[],
  planned: PlannedTurn,
  open: OpenTurn,
): Promise<Pick<TurnRecord, "reply" | "dropped">> {
  const last = history.findLast(({ session, probe }) => session === open.session && !probe);
  const window = { turns: turnsInView(stage, history, open).length, dropped: last?.dropped, last: last?.reply };
  return withinWindow(stage.inputs, window, (dropped) =>
    stage.cast.character.chat(characterRequest(stage, history, planned, { ...open, dropped })),
  );
}

/** A bot may send its whole state and prompt every time. They are stored when they change. */
function withoutKnown(reply: ChatResult, history: readonly TurnRecord[]): ChatResult {
  const ifNew = <Key extends "state" | "prompt">(key: Key): ChatResult[Key] | undefined =>
    reply[key] && canonicalJson(reply[key]) !== canonicalJson(history.findLast((one) => one.reply[key])?.reply[key])
      ? reply[key]
      : undefined;
  return { ...reply, state: ifNew("state"), prompt: ifNew("prompt") };
}

/** Goes on from the stored turns, and hands over each new one before the next request is made. */
export async function converse(
  stage: Stage,
  stored: readonly TurnRecord[],
  keep: (record: TurnRecord) => void,
): Promise<"completed" | "context-full"> {
  const syntheticUser = new SyntheticUser(stage);
  const history = [...stored];
  try {
    for (const planned of stage.plan.slice(stored.length)) {
      const user = cueOf(planned, stage.slot.scenario.language) ?? (await syntheticUser.speak(history, planned));
      const open = await openTurn(stage, history, planned, user);
      const [{ reply, dropped }] = await Promise.all([
        open.probe?.speaker === "user"
          ? syntheticUser.answer(history, planned, user.text)
          : characterReply(stage, history, planned, open),
        history.length === stored.length && open.probe?.speaker !== "user" && syntheticUser.warm(history, planned),
      ]);
      const record = { ...open, dropped, expected: planned.expected, reply: withoutKnown(reply, history) };
      keep(record);
      history.push(record);
    }
  } catch (error) {
    if (error instanceof ContextFullError) return "context-full";
    throw error;
  }
  return "completed";
}
