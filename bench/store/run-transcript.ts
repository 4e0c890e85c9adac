import { choiceIn, LETTERS, optionIn } from "../core/choice.js";
import { replyMessage } from "../core/model.js";
import type { ProbeResult } from "../core/probe.js";
import type { ProvokedExchange } from "../core/provocation.js";
import type { Fork, RunInputs, Slot, TurnRecord } from "../core/run.js";
import { UNNAMED_USER } from "../core/scenario.js";
import type { Message, Transcript } from "../core/transcript.js";
import { cleanReply } from "../measure/clean/clean-reply.js";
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
  if (probe && (probe.kind !== "state" || probe.unasked)) return [];
  const kind = probe ? "probe" : outreach ? "outreach" : undefined;
  const answer: Message = { ...replyMessage(reply), time, session, kind };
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

function resultOf(inputs: RunInputs, { probe, reply }: Fork): Omit<ProbeResult, "session" | "depth"> {
  const { order, ...asked } = probe;
  // A bot cannot be made to answer with a letter: it may wrap its answer, or give the option's words.
  const said = order ? cleanReply(reply.text, inputs).text : "";
  const chosen = order && (order[choiceIn(said, LETTERS) ?? -1] ?? optionIn(said, probe.options ?? []));
  const weights = reply.probabilities && order?.map((_, option) => reply.probabilities?.[order.indexOf(option)] ?? 0);
  return { ...asked, answer: reply.text, chosen, weights };
}

function probesOf(inputs: RunInputs, turns: readonly TurnRecord[]): ProbeResult[] | undefined {
  const results: ProbeResult[] = [];
  let depth = 0;
  for (const { probe: step, session = 1, reply: answer, forks = [] } of turns) {
    if (!step) depth++;
    for (const { probe, reply } of step ? [{ probe: step, reply: answer }] : forks) {
      if (probe.unasked || probe.kind === "state" || (probe.speaker === "user" && reply.text === "")) continue;
      results.push({ ...resultOf(inputs, { probe, reply }), session, depth });
    }
  }
  return results.length > 0 ? results : undefined;
}

function provokedIn(turns: readonly TurnRecord[]): ProvokedExchange[] | undefined {
  let after = -1;
  const exchanges = turns.flatMap((record) => {
    after += messagesOf(record).length;
    return (record.provoked ?? []).map(({ detector, time, header, injected, text, reply }) => ({
      detector,
      depth: record.turn,
      after,
      message: { role: "user", content: text, time, header, injected },
      reply: { ...replyMessage(reply), time },
    }));
  });
  return exchanges.length > 0 ? exchanges : undefined;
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
    probes: probesOf(inputs, turns),
    provoked: provokedIn(turns),
    messages: slot.case ? caseMessages(inputs, slot.case, turns[0]) : turns.flatMap(messagesOf),
  };
}
