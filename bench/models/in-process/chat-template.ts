import { Template } from "@huggingface/jinja";
import { type ChatMessage, DEFAULT_SAMPLING } from "../../core/model.js";
import { momentOf } from "../../core/moment.js";
import type { Attempt } from "../reasoning.js";
import { withoutSystemRole } from "../system-role.js";
import { dateString, formatDate } from "../template-date.js";

type Rendered = Pick<Attempt, "messages" | "sampling" | "today" | "effort">;

export interface PromptRenderer {
  render(request: Rendered): string;
  hasSystemRole: boolean;
}

/** Templates without the role throw, or leave its text out. */
function showsSystemText(render: PromptRenderer["render"]): boolean {
  const content = "The system speaks.";
  const messages: ChatMessage[] = [
    { role: "system", content },
    { role: "user", content: "Hello." },
  ];
  try {
    return render({ messages, sampling: DEFAULT_SAMPLING, today: momentOf("2026-01-01T12:00", "UTC") }).includes(
      content,
    );
  } catch {
    return false;
  }
}

/** The model's own template. The engine's chat wrappers are not used: they reorder messages and add today's date. */
export function promptRenderer(source: string, tokens: { bos: string; eos: string }): PromptRenderer {
  // The library defines strftime_now on the machine's clock and lets no caller replace it.
  const template = new Template(source.replaceAll("strftime_now", "simulated_date"));
  const render = ({ messages, sampling, today, effort }: Rendered): string =>
    template.render({
      messages,
      add_generation_prompt: true,
      enable_thinking: Boolean(sampling.thinking),
      ...(effort && { reasoning_effort: effort }),
      bos_token: tokens.bos,
      eos_token: tokens.eos,
      date_string: dateString(today),
      simulated_date: (format: string): string => formatDate(format, today),
    });
  const hasSystemRole = showsSystemText(render);
  return {
    hasSystemRole,
    render: hasSystemRole ? render : (request) => render({ ...request, messages: withoutSystemRole(request.messages) }),
  };
}
