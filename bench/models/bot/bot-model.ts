import type { Bot, BotAnswer } from "../../core/bot.js";
import { BenchError } from "../../core/errors.js";
import type { ChatRequest, ChatResult, Model, ModelIdentity } from "../../core/model.js";
import { checkedState } from "../../importers/state.js";

function resultOf(answer: BotAnswer | undefined, name: string): ChatResult {
  const { reply, state, prompt } =
    typeof answer === "string" ? { reply: answer, state: undefined, prompt: undefined } : (answer ?? {});
  if (typeof reply !== "string") throw new BenchError(`${name} gave no reply`, "Return a text, or { reply, state }.");
  return {
    text: reply,
    finish: "stop",
    state: state ? checkedState({ value: state, placeOf: () => ({ file: name }) }) : undefined,
    prompt: typeof prompt === "string" ? prompt : undefined,
  };
}

/** A whole product behind the interface of a model. It manages its own context and sampling. */
export function botModel(
  bot: Bot,
  identity: Pick<ModelIdentity, "name" | "engine" | "engineVersion" | "digest" | "address">,
  takes: Model["takes"],
): Model {
  return {
    identity: { ...identity, templateHash: "", contextSize: 0, product: true },
    warnings: [],
    takes,
    async chat({ conversation, messages, seed }: ChatRequest): Promise<ChatResult> {
      if (!conversation)
        throw new BenchError(
          "a bot only holds conversations",
          "Leave memory to the bot, and give other roles a model.",
        );
      const message = conversation.kind === "outreach" ? "" : (messages.at(-1)?.content ?? "");
      return resultOf(
        await bot({ ...conversation, message, messages: structuredClone([...messages]), seed }),
        identity.name,
      );
    },
    close: async (): Promise<void> => undefined,
  };
}
