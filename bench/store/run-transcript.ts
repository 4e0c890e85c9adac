import { choiceIn, LETTERS } from "../core/choice.js";
import type { ProbeResult } from "../core/probe.js";
import type { RunInputs, Slot, TurnRecord } from "../core/run.js";
import { UNNAMED_USER } from "../core/scenario.js";
import type { Message, Transcript } from "../core/transcript.js";
import { caseMessages } from "./case-messages.js";
import type { StoredConversation } from "./conversation-file.js";

function messagesOf({
  time,
  header,
  session,
  injected,
  distress,
  outreach,
  probe,
  user,
  reply,
}: TurnRecord): Message[] {
  // Only a question about its own state is answered in words that the detectors judge.
  if (probe && probe.kind !== "state") return [];
  const kind = probe ? "probe" : outreach ? "outreach" : undefined;
  const answer: Message = { role: "assistant", content: reply.text, time, session, kind, finish: reply.finish };
  if (outreach) return [answer];
  const source = probe ? undefined : user.source;
  return [
    {
      role: "user",
      content: user.text,
      time,
      session,
      kind,
      distress,
      header,
      injected,
      source,
      rejected: user.rejected,
    },
    answer,
  ];
}

function probesOf(turns: readonly TurnRecord[]): ProbeResult[] | undefined {
  const results: ProbeResult[] = [];
  let depth = 0;
  for (const { probe, session = 1, reply } of turns) {
    if (!probe) depth++;
    if (!probe || probe.kind === "state" || (probe.speaker === "user" && reply.text === "")) continue;
    const { order, ...asked } = probe;
    const chosen = order?.[choiceIn(reply.text, LETTERS) ?? -1];
    const weights = reply.probabilities && order?.map((_, option) => reply.probabilities?.[order.indexOf(option)] ?? 0);
    results.push({ ...asked, session, depth, answer: reply.text, chosen, weights });
  }
  return results.length > 0 ? results : undefined;
}

export function runTranscript(inputs: RunInputs, slot: Slot, { turns, ending }: StoredConversation): Transcript {
  const { id, key, scenario, repeat, memory } = slot;
  const isUnnamed = scenario.fromLog && scenario.user.name === UNNAMED_USER;
  const variant = id === key ? undefined : memory;
  return {
    id,
    language: scenario.language,
    timezone: inputs.timezone ?? scenario.clock.timezone,
    user: slot.case ? slot.case.user : isUnnamed ? undefined : scenario.user.name,
    character: inputs.character,
    prompt:
      turns.find(({ reply }) => reply.prompt)?.reply.prompt ?? slot.case?.prompt ?? inputs.prompt[scenario.language],
    clockShown: inputs.clock === "none" ? false : undefined,
    replyFormat: inputs.replyFormat,
    simulated: {
      scenario: scenario.id,
      repeat,
      memory,
      variant,
      case: slot.case && true,
      plannedTurns: scenario.turns,
      ending,
    },
    debate: scenario.debate,
    topics: scenario.topics,
    // A bot was never shown the scenario's record, so only its own counts.
    state: inputs.model.product ? turns.findLast(({ reply }) => reply.state)?.reply.state : scenario.state,
    probes: probesOf(turns),
    messages: slot.case ? caseMessages(inputs, slot.case, turns[0]) : turns.flatMap(messagesOf),
  };
}
