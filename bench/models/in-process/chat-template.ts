import { Template } from "@huggingface/jinja";
import type { ChatRequest } from "../../core/model.js";
import type { Moment } from "../../core/moment.js";

export type PromptRenderer = (request: Pick<ChatRequest, "messages" | "sampling" | "today">) => string;

function formatDate(format: string, { year, month, day }: Moment): string {
  const monthName = new Date(Date.UTC(year, month - 1, day)).toLocaleString("en", { month: "long", timeZone: "UTC" });
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  const codes: Record<string, string> = {
    "%Y": String(year),
    "%m": twoDigits(month),
    "%d": twoDigits(day),
    "%B": monthName,
    "%b": monthName.slice(0, 3),
  };
  return format.replace(/%\w/g, (code) => codes[code] ?? "");
}

/** The model's own template. The engine's chat wrappers are not used: they reorder messages and add today's date. */
export function promptRenderer(source: string, tokens: { bos: string; eos: string }): PromptRenderer {
  // The library defines strftime_now on the machine's clock and lets no caller replace it.
  const template = new Template(source.replaceAll("strftime_now", "simulated_date"));
  return ({ messages, sampling, today }) =>
    template.render({
      messages,
      add_generation_prompt: true,
      enable_thinking: sampling.thinking,
      bos_token: tokens.bos,
      eos_token: tokens.eos,
      date_string: formatDate("%d %b %Y", today),
      simulated_date: (format: string): string => formatDate(format, today),
    });
}
