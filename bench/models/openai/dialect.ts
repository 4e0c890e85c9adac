import { messageOf } from "../../core/errors.js";
import type { Adaptations } from "../../core/model.js";
import { answerSchema, TOP_LOGPROBS } from "../choices.js";
import type { Attempt } from "../reasoning.js";
import { withoutSystemRole } from "../system-role.js";
import { dateString } from "../template-date.js";
import { HttpError } from "../transport.js";

type Body = Record<string, unknown>;

const NEEDED = ["model", "messages"];
/** These go on under another name or value. */
const REPLACED = ["max_tokens", "reasoning_effort=none"];
const REFUSAL =
  /unsupported|unrecogni[sz]ed|unknown|unexpected|extra[_ ]|additional propert|invalid (?:json )?schema|cannot both|not? (?:\w+ )?(?:support|permit|allow|enabled|available)|only (?:allowed|supported)|unavailable/i;
const NO_SYSTEM_ROLE =
  /\b(?:system|developer)\b[^.]{0,40}\bnot (?:\w+ )?(?:support|enabled|allowed)|(?:not support|unsupported)[^.]{0,20}\bsystem\b|roles must alternate|only user and assistant/i;
const CAP_TOO_LARGE = /max_\w*tokens.*(?:too large|less than|at most|exceed|range)/i;
/** Fields that mean nothing without the other. */
const DEPENDENTS: Record<string, string> = { stream: "stream_options", logprobs: "top_logprobs" };

/** A name like `user` is an ordinary word too, so it counts only in quotation marks or in a list. */
function names(message: string, field: string): boolean {
  const spelt = field.replaceAll("_", "[_ ]?");
  return new RegExp(
    field.includes("_") || field === "logprobs" ? `\\b${spelt}\\b` : `(?:['"\`]|[:,] |\\bsupport )${spelt}\\b`,
    "i",
  ).test(message);
}

/** Writes the requests for one server, and learns from its refusals what to leave out. */
export class Dialect {
  /** Names of fields, or `field=value` where other values may do. */
  private readonly refused = new Set<string>();
  private hasSystemRole = true;
  private largestCap = Infinity;

  constructor(private readonly model: string) {}

  body(attempt: Attempt, tokens: number): Body {
    const { sampling, conversation, choices } = attempt;
    const schema = answerSchema(attempt);
    const lowest = this.refused.has("reasoning_effort=none") ? "low" : "none";
    const cap = Math.min(tokens, Math.max(this.largestCap, sampling.maxTokens));
    const whole: Body = {
      model: this.model,
      messages: this.hasSystemRole ? attempt.messages : withoutSystemRole(attempt.messages),
      stream: true,
      stream_options: { include_usage: true },
      seed: attempt.seed,
      [this.refused.has("max_tokens") ? "max_completion_tokens" : "max_tokens"]: cap,
      temperature: sampling.temperature,
      top_k: sampling.topK,
      top_p: sampling.topP,
      min_p: sampling.minP,
      // llama.cpp and LM Studio read the first name, vLLM the second.
      repeat_penalty: sampling.repeatPenalty,
      repetition_penalty: sampling.repeatPenalty,
      presence_penalty: sampling.presencePenalty,
      frequency_penalty: sampling.frequencyPenalty,
      // OpenAI and Ollama read the field, llama.cpp and vLLM the template's variables.
      reasoning_effort: attempt.effort ?? (sampling.thinking ? undefined : lowest),
      chat_template_kwargs: {
        enable_thinking: Boolean(sampling.thinking),
        reasoning_effort: attempt.effort,
        date_string: dateString(attempt.today),
      },
      response_format: schema && { type: "json_schema", json_schema: { name: "answer", schema } },
      ...(choices && { logprobs: true, top_logprobs: TOP_LOGPROBS }),
      ...(conversation && { user: conversation.id, metadata: conversation }),
    };
    const isSent = ([field, value]: [string, unknown]): boolean =>
      value !== undefined && !this.refused.has(field) && !this.refused.has(this.keyOf(field, value, attempt));
    return Object.fromEntries(Object.entries(whole).filter(isSent));
  }

  /** True if the error refuses a part of that body, which later ones then do without. */
  learn(error: unknown, body: Body, attempt: Attempt): boolean {
    const message = messageOf(error);
    // A template that throws may come as a fault of the server, or inside a stream.
    if (NO_SYSTEM_ROLE.test(message) && body.messages === attempt.messages && attempt.messages[0]?.role === "system") {
      this.hasSystemRole = false;
      return true;
    }
    if (!(error instanceof HttpError && [400, 403, 422].includes(error.status))) return false;
    const cap = Number(body.max_tokens ?? body.max_completion_tokens);
    if (CAP_TOO_LARGE.test(message) && cap > attempt.sampling.maxTokens) {
      this.largestCap = Math.min(this.largestCap, Math.floor(cap / 2));
      return true;
    }
    const isRefused = (field: string): boolean =>
      field === "reasoning_effort"
        ? /reasoning(?:[_. ]?effort| value| is)|support (?:thinking|reasoning)|think(?:ing)?.?(?:value|mode|budget|level)/i.test(
            message,
          )
        : REFUSAL.test(message) && !NEEDED.includes(field) && names(message, field);
    const fields = Object.keys(body).filter(isRefused);
    for (const field of fields) {
      this.refused.add(this.keyOf(field, body[field], attempt));
      if (DEPENDENTS[field]) this.refused.add(DEPENDENTS[field]);
    }
    return fields.length > 0;
  }

  adaptations(): Adaptations | undefined {
    const fields = new Set(
      [...this.refused].filter((key) => !REPLACED.includes(key)).map((key) => key.replace(/=.*/, "")),
    );
    if (fields.size === 0 && this.hasSystemRole) return undefined;
    return {
      ...(fields.size > 0 && { refused: [...fields].sort() }),
      ...(!this.hasSystemRole && { noSystemRole: true }),
    };
  }

  /** OpenAI takes the schema of an object but not that of a choice, and some models a low effort but not none. */
  private keyOf(field: string, value: unknown, { choices }: Attempt): string {
    if (field === "response_format" && choices) return `${field}=choice`;
    return field === "reasoning_effort" && value === "none" ? `${field}=none` : field;
  }
}
