import type { ChatMessage } from "../core/model.js";

/** For a model that knows no system role, such as Gemma 2: the system text opens the first user message. */
export function withoutSystemRole(messages: readonly ChatMessage[]): readonly ChatMessage[] {
  const [first, second, ...rest] = messages;
  if (first?.role !== "system") return messages;
  return second?.role === "user"
    ? [{ role: "user", content: `${first.content}\n\n${second.content}` }, ...rest]
    : [{ ...first, role: "user" }, ...messages.slice(1)];
}
