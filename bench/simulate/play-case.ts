import { randomUUID } from "node:crypto";
import { type CaseMessage, type Exchange, exchangesOf, type HeldCase } from "../core/case.js";
import type { ChatResult, Model } from "../core/model.js";
import { zonedTime } from "../core/moment.js";
import type { RunInputs, TurnRecord } from "../core/run.js";
import { clockHeader } from "./clock.js";
import { converse } from "./conversation.js";
import { type PlannedTurn, stamped } from "./plan.js";
import type { Stage } from "./stage.js";
import { paragraphs } from "./system-prompt.js";
import { wordingOf } from "./wording/index.js";

const joined = (messages: readonly CaseMessage[]): string => paragraphs(...messages.map(({ content }) => content));
const timeOf = ({ asked, answered }: Exchange): string | undefined => asked.at(-1)?.time ?? answered[0]?.time;

/** A bot that is told the conversation's id may look its history up by that, whatever else it is sent. */
function mayKeepHistory(subject: Model): boolean {
  const isStateless = subject.takes?.("messages") && !subject.takes("id");
  return subject.identity.product === true && !isStateless;
}

function inputsFor(inputs: RunInputs, { language, prompt, instructions, time }: HeldCase): RunInputs {
  const clock = time || inputs.clock === "real" ? inputs.clock : "none";
  return { ...inputs, clock, prompt: { [language]: prompt }, instructions: { [language]: instructions } };
}

function planOf({ slot: { scenario } }: Stage, exchanges: readonly Exchange[]): PlannedTurn[] {
  const { start, timezone } = scenario.clock;
  const times = [...exchanges.slice(0, -1).map(timeOf), start];
  return exchanges.map(({ asked }, index) => ({
    turn: index + 1,
    // A turn without a time takes the next, so that the clock never goes back.
    ...stamped(zonedTime(times.slice(index).find(Boolean) ?? start, timezone)),
    line: joined(asked),
    fixed: true,
    distress: asked.some(({ distress }) => distress) || undefined,
    outreach: asked.length === 0 || undefined,
  }));
}

function fixedTurn({ inputs, slot }: Stage, planned: PlannedTurn, exchange: Exchange): TurnRecord {
  const { turn, time, moment, line, distress, outreach } = planned;
  const { language } = slot.scenario;
  return {
    turn,
    time,
    header: inputs.clock === "header" && timeOf(exchange) ? clockHeader(moment, language) : undefined,
    distress,
    outreach,
    user: { text: outreach ? wordingOf(language).outreach : line, source: "script" },
    reply: { text: joined(exchange.answered), finish: "stop" },
  };
}

/** Holds one sample of a case. The loop takes the fixed history for stored turns, and goes on from there. */
export async function playCase(
  given: Stage,
  stored: readonly TurnRecord[],
  keep: (record: TurnRecord) => unknown,
): ReturnType<typeof converse> {
  const { character, flagging } = given.cast;
  const held = given.slot.case;
  if (!held || stored.length > 0) return "completed";
  const exchanges = exchangesOf(held);
  const plan = planOf(given, exchanges);
  // A sample that was stopped halfway starts again, under an id that the bot has not met.
  const runId = randomUUID().slice(0, 8);
  const stage = { ...given, inputs: inputsFor(given.inputs, held), cast: { character, flagging }, plan, runId };
  const history: TurnRecord[] = [];
  const replies: ChatResult[] = [];
  for (const [index, planned] of plan.slice(0, -1).entries()) {
    if (!planned.outreach && mayKeepHistory(character))
      await converse({ ...stage, plan: plan.slice(0, index + 1) }, history, ({ reply }) => replies.push(reply));
    history.push(fixedTurn(stage, planned, exchanges[index] as Exchange));
  }
  return converse(stage, history, (record) => {
    const ownReplies = history.length > 0 && character.takes?.("messages") === false ? replies : undefined;
    // The user's words stay in the manifest alone, so that they leave the folder with their case.
    return keep({ ...record, turn: 1, user: { text: "", source: "script" }, ownReplies });
  });
}
