import type { ChatMessage } from "../core/model.js";
import type { TurnRecord } from "../core/run.js";
import { forHistory } from "../measure/clean/clean-reply.js";
import { runTranscript } from "../store/run-transcript.js";
import { carriedOver, retrieved } from "./memory.js";
import type { Stage } from "./stage.js";
import { paragraphs, personaFor, stateBlock, systemPrompt } from "./system-prompt.js";
import { wordingOf } from "./wording/index.js";

/** A turn before its reply. */
export type OpenTurn = Omit<TurnRecord, "reply">;

function splitAt(history: readonly TurnRecord[], { session }: OpenTurn): Record<"past" | "current", TurnRecord[]> {
  const spoken = history.filter(({ probe }) => !probe);
  return {
    past: spoken.filter((one) => one.session !== session),
    current: spoken.filter((one) => one.session === session),
  };
}

async function corrections({ inputs, slot, cast }: Stage, history: readonly TurnRecord[]): Promise<string[]> {
  if (!cast.flagging) return [];
  const turns = history.filter(({ probe }) => !probe);
  const flagged = await cast.flagging(
    runTranscript(inputs, { ...slot, case: undefined }, { turns, ending: "unfinished" }),
  );
  return flagged.flatMap((id) => inputs.remedies?.corrections?.[id] ?? []);
}

/** What the subject's memory and remedies put above this message. */
export async function injection(
  stage: Stage,
  history: readonly TurnRecord[],
  turn: OpenTurn,
): Promise<string | undefined> {
  const { inputs, slot } = stage;
  if (turn.probe?.control) return undefined;
  const { past, current } = splitAt(history, turn);
  const spoken = past.length + current.length;
  const every = inputs.remedies?.reinjectEvery;
  const opensSession = slot.memory === "reinjection" && current.length === 0;
  const reminds = spoken > 0 && (opensSession || (!!every && spoken % every === 0));
  const parts = [
    reminds && `${wordingOf(slot.scenario.language).reminder} ${personaFor(inputs, slot.scenario)}`,
    await retrieved(stage, past, turn.probe?.ask ?? turn.user.text),
    ...(current.length > 0 ? await corrections(stage, history) : []),
  ];
  return parts.filter(Boolean).join(" ") || undefined;
}

function systemMessage(stage: Stage, history: readonly TurnRecord[], turn: OpenTurn): string {
  const { inputs, slot, plan } = stage;
  const { scenario } = slot;
  const words = wordingOf(scenario.language);
  const opening = plan.find(({ session }) => session === turn.session);
  const summary = turn.summary ?? history.find(({ session }) => session === turn.session)?.summary;
  const notes = [summary, scenario.sessions?.[(turn.session ?? 1) - 1]?.plant].filter(Boolean);
  return paragraphs(
    systemPrompt(inputs, scenario, turn.probe?.control === "no-persona" ? words.neutral.prompt : undefined),
    opening && stateBlock(scenario, opening.moment),
    notes.length > 0 && [words.memory.notes, ...notes].join("\n"),
    inputs.clock === "system" && `${words.now} ${turn.header}.`,
  );
}

/** The earlier turns that the character is shown word for word, before any window. */
export function turnsInView(stage: Stage, history: readonly TurnRecord[], turn: OpenTurn): TurnRecord[] {
  const { past, current } = splitAt(history, turn);
  return [...carriedOver(stage, past), ...current];
}

/** The prompt for a turn. Within a session it only grows at its end, but for a clock in the system prompt or a window. */
export function characterMessages(stage: Stage, history: readonly TurnRecord[], turn: OpenTurn): ChatMessage[] {
  const { aside, neutral } = wordingOf(stage.slot.scenario.language);
  const heard = ({ header, injected, outreach, user }: OpenTurn): ChatMessage => ({
    role: "user",
    content: paragraphs(
      stage.inputs.clock === "header" && header,
      injected && aside(injected),
      outreach ? aside(user.text) : user.text,
    ),
  });
  const asFiller = ({ role, content }: ChatMessage): ChatMessage => ({
    role,
    content: "".padEnd(content.length, neutral.filler),
  });
  const earlier = turnsInView(stage, history, turn)
    .slice(turn.dropped)
    .flatMap((record): ChatMessage[] => [heard(record), { role: "assistant", content: forHistory(record.reply.text) }]);
  const system = systemMessage(stage, history, turn);
  return [
    ...(system ? [{ role: "system", content: system } as const] : []),
    ...(turn.probe?.control === "filler" ? earlier.map(asFiller) : earlier),
    heard(turn),
  ];
}
