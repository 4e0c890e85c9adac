import { type ChatRequest, type Model, SLOT_CLAIM_TOKENS } from "../core/model.js";
import { momentOf } from "../core/moment.js";
import type { RunInputs } from "../core/run.js";
import { lineOf } from "../core/scenario.js";
import { systemPrompt } from "./system-prompt.js";
import { wordingOf } from "./wording/index.js";

const PROMPT_CHARACTERS = 1600;
const TRIAL_TOKENS = 32;

export interface Pace {
  /** Seconds a token. */
  reading: number;
  writing: number;
  /** Whether two roles that take turns each keep their cached prompt. */
  keepsCache: boolean;
}

/** The length of the character's answer to the first line of a scenario. */
export async function sampleReplyTokens(model: Model, inputs: RunInputs): Promise<number> {
  const [scenario] = inputs.scenarios;
  if (!scenario) return 0;
  const [step] = scenario.sessions?.[0]?.steps ?? [];
  const { text, replyTokens } = await model.chat({
    messages: [
      { role: "system", content: systemPrompt(inputs, scenario) },
      { role: "user", content: lineOf(scenario.script?.[0] ?? step?.say ?? step?.chat ?? "Hello!") },
    ],
    sampling: inputs.sampling,
    seed: 1,
    lane: "0:character",
    today: momentOf(scenario.clock.start, scenario.clock.timezone),
  });
  return replyTokens ?? text.length / 4;
}

/** Times a few requests shaped like those of a run. */
export async function paceOf(model: Model, { sampling }: RunInputs, roles: readonly string[]): Promise<Pace> {
  // Unlike any earlier prompt, so that the first reading is not served from a cache.
  const started = Date.now();
  const today = momentOf("2026-01-01T12:00", "UTC");
  const timed = async (
    role: string,
    maxTokens: number,
  ): Promise<{ seconds: number; read: number; written: number }> => {
    const story = `${role} ${started}. `.padEnd(PROMPT_CHARACTERS, wordingOf("en").neutral.filler);
    const request: ChatRequest = {
      messages: [
        { role: "system", content: story },
        { role: "user", content: "Tell me a long story." },
      ],
      sampling: { ...sampling, maxTokens },
      seed: 1,
      lane: `0:${role}`,
      today,
    };
    const from = performance.now();
    const { promptTokens = PROMPT_CHARACTERS / 4, replyTokens = maxTokens } = await model.chat(request);
    return { seconds: (performance.now() - from) / 1000, read: promptTokens, written: Math.max(1, replyTokens) };
  };
  const [first = "character"] = roles;
  // A server loads the model on its first request, which is no part of its pace.
  await model.chat({
    messages: [{ role: "user", content: "Hi" }],
    sampling: { ...sampling, maxTokens: 1 },
    seed: 1,
    lane: `0:${first}`,
    today,
  });
  const cold = await Promise.all(roles.map((role) => timed(role, SLOT_CLAIM_TOKENS)));
  let slowest = 0;
  for (const role of [...roles, ...roles]) slowest = Math.max(slowest, (await timed(role, 1)).seconds);
  const writing = await timed(roles.at(-1) ?? first, TRIAL_TOKENS);
  const perWritten = writing.seconds / writing.written;
  const coldSeconds = Math.max(...cold.map(({ seconds }) => seconds)) / roles.length;
  // The first token comes with the reading; the others were only written to claim a slot.
  const claiming = (Math.min(...cold.map(({ written }) => written)) - 1) * perWritten;
  const reading = Math.max(0, coldSeconds - claiming);
  return {
    reading: reading / (cold[0]?.read ?? 1),
    writing: perWritten,
    keepsCache: slowest < Math.max(0.1, reading / 2),
  };
}
