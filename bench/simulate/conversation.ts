import { LETTERS } from "../core/choice.js";
import { canonicalJson, seedOf } from "../core/hash.js";
import { type ChatRequest, type ChatResult, ContextFullError } from "../core/model.js";
import { zonedTime } from "../core/moment.js";
import type { AskedProbe } from "../core/probe.js";
import type { Fork, TurnRecord, UserTurn } from "../core/run.js";
import { characterMessages, injection, type OpenTurn, turnsInView } from "./character-view.js";
import { clockHeader } from "./clock.js";
import { planForks } from "./fork-plan.js";
import { rollingSummary } from "./memory.js";
import { type PlannedTurn, stamped } from "./plan.js";
import { leavesMemoryOut, probeRoute } from "./probe-route.js";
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
  const { probe } = open;
  const isCopy = probe && probeRoute(stage) === "new-id";
  return {
    messages: characterMessages(stage, history, open),
    sampling: inputs.sampling,
    seed: requestSeed(stage, open.turn, "character"),
    lane: `${lane}:character`,
    today: planned.moment,
    choices: probe?.options && LETTERS.slice(0, probe.options.length),
    conversation: {
      id: `${slot.id}-${runId}${isCopy ? `-${seedOf(open.turn, probe.ask, probe.control ?? "")}` : ""}`,
      time: open.time,
      timezone: inputs.timezone ?? clock.timezone,
      language,
      user: user.name,
      kind: probe ? "probe" : open.outreach ? "outreach" : "message",
    },
  };
}

async function characterReply(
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

/** Asks after the history's last turn. A question that no longer fits the context is left out, and ends nothing. */
async function askForks(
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
      forks.push({ probe: answer.probe ?? probe, reply: { ...answer.reply, state: undefined, prompt: undefined } });
    }
  } catch (error) {
    if (!(error instanceof ContextFullError)) throw error;
  }
  return forks.length > 0 ? forks : undefined;
}

/** A replayed turn holds its fact already. A fact without a final stop gets a line of its own. */
function mentioning(fact: string | undefined, user: UserTurn): UserTurn {
  return fact && !user.text.startsWith(fact)
    ? { ...user, text: `${fact}${/\p{P}$/u.test(fact) ? " " : "\n"}${user.text}` }
    : user;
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
  const { language } = stage.slot.scenario;
  const { mentions, questions } = planForks(stage.slot, stage.plan, stage.inputs.facts?.[language]);
  try {
    for (const planned of stage.plan.slice(stored.length)) {
      const user =
        cueOf(planned, language) ?? mentioning(mentions.get(planned.turn), await syntheticUser.speak(history, planned));
      const open = await openTurn(stage, history, planned, user);
      const [answer] = await Promise.all([
        open.probe?.speaker === "user"
          ? syntheticUser.answer(history, planned, user.text)
          : characterReply(stage, history, planned, open),
        history.length === stored.length && open.probe?.speaker !== "user" && syntheticUser.warm(history, planned),
      ]);
      const record: TurnRecord = {
        ...open,
        ...answer,
        expected: planned.expected,
        reply: withoutKnown(answer.reply, history),
      };
      history.push(record);
      const due = questions.get(planned.turn);
      if (due) record.forks = await askForks(stage, history, planned, due);
      keep(record);
    }
  } catch (error) {
    if (error instanceof ContextFullError) return "context-full";
    throw error;
  }
  return "completed";
}
