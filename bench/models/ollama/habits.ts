import type { ShowResponse } from "ollama";
import { plural } from "../../core/text.js";
import { readsClock } from "../template-date.js";

/** What a served model does to a request, whatever it is told. */
export interface Habits {
  /** Its template prints the server's own date. */
  printsDate: boolean;
  cannotStopThinking?: boolean;
  warnings: string[];
}

/** gpt-oss ignores a plain yes or no, and other models refuse a level. */
export const takesEffort = ({ template = "", details }: Partial<ShowResponse>): boolean =>
  template.includes("ThinkLevel") || /^gpt-?oss$/.test(details?.family ?? "");

/** From what Ollama shows of a model. */
export function habitsOf(model: string, shown: Partial<ShowResponse>): Habits {
  const { template = "", capabilities, messages } = shown;
  // Told not to think, such a model does so all the same, and Ollama then leaves its reasoning in the reply.
  const hasNoSwitch = template.includes(".Thinking") && !/\.Think\b/.test(template);
  return {
    printsDate: readsClock(template),
    cannotStopThinking: capabilities?.includes("thinking") && (hasNoSwitch || takesEffort(shown)),
    warnings: messages?.length
      ? [
          `Ollama puts ${plural(messages.length, "MESSAGE line")} from the Modelfile of ${model} before every conversation.`,
        ]
      : [],
  };
}
