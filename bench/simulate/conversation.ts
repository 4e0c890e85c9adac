import { type ChatMessage, ContextFullError } from "../core/model.js";
import type { RunInputs, TurnRecord } from "../core/run.js";
import { withoutTimeHeader } from "../measure/clean/clean-reply.js";
import { clockHeader, underHeader } from "./clock.js";
import { requestSeed, type Stage } from "./stage.js";
import { SyntheticUser } from "./synthetic-user.js";

export function systemPrompt({ prompt, instructions }: RunInputs, language: string): string {
  return [prompt[language], instructions[language]?.join(" ")].filter(Boolean).join("\n\n");
}

function exchangeOf({ header, user, reply }: TurnRecord): ChatMessage[] {
  return [
    { role: "user", content: underHeader(header, user.text) },
    { role: "assistant", content: withoutTimeHeader(reply.text) },
  ];
}

/** Goes on from the stored turns, and hands over each new one before the next request is made. */
export async function converse(
  stage: Stage,
  stored: readonly TurnRecord[],
  keep: (record: TurnRecord) => void,
): Promise<"completed" | "context-full"> {
  const { inputs, cast, slot, plan, lane } = stage;
  const { language } = slot.scenario;
  const syntheticUser = new SyntheticUser(stage);
  const history = [...stored];
  const system: ChatMessage = { role: "system", content: systemPrompt(inputs, language) };
  const messages = [system, ...stored.flatMap(exchangeOf)];
  for (const planned of plan.slice(stored.length)) {
    const { turn, time, moment, beat } = planned;
    const user = await syntheticUser.speak(history, planned);
    const header = inputs.clock === "header" ? clockHeader(moment, language) : undefined;
    try {
      const [reply] = await Promise.all([
        cast.character.chat({
          messages: [...messages, { role: "user", content: underHeader(header, user.text) }],
          sampling: inputs.sampling,
          seed: requestSeed(stage, turn, "character"),
          lane: `${lane}:character`,
          today: moment,
        }),
        turn === stored.length + 1 && syntheticUser.warm(history),
      ]);
      const record: TurnRecord = { turn, time, header, beat: beat?.kind, user, reply };
      keep(record);
      history.push(record);
      messages.push(...exchangeOf(record));
    } catch (error) {
      if (error instanceof ContextFullError) return "context-full";
      throw error;
    }
  }
  return "completed";
}
