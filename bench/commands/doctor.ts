import { repeatsToPass } from "../compare/sensitivity.js";
import { allSlotsOf } from "../core/case-slots.js";
import { BenchError } from "../core/errors.js";
import { DEFAULT_SAMPLING, type Model } from "../core/model.js";
import { momentOf } from "../core/moment.js";
import { formatDuration, SILENT } from "../core/progress.js";
import { type RunInputs, slotsOf } from "../core/run.js";
import { plural } from "../core/text.js";
import { FORMAT_VERSION } from "../core/version.js";
import { SLOT_ADVICE } from "../models/ollama/cache-watch.js";
import { contextForecast } from "../simulate/context-forecast.js";
import type { Cast } from "../simulate/stage.js";
import { paceOf, sampleReplyTokens } from "../simulate/trial.js";
import { mean, sum } from "../stats/summary.js";
import { closeCast, OPEN_MODEL, openCast } from "./cast.js";
import { withLab } from "./lab.js";
import { type CommonOptions, configOf } from "./options.js";
import { type ReplayOptions, readReplayedLogs } from "./replayed-logs.js";
import { heldCases, runInputs } from "./run-inputs.js";
import { planRun } from "./run-plan.js";

export interface Check {
  name: string;
  status: "ok" | "warning" | "failed";
  detail: string;
}

export interface Diagnosis {
  formatVersion: number;
  checks: Check[];
  /** From short prompts, and long histories are slower. */
  estimatedSeconds?: number;
}

type Note = (name: string, detail: string, warning?: string | false) => void;

const TOKENS_READ_A_TURN = 60;
const USUAL_SHARE_OF_CAP = 0.7;

async function secondsOfBot(bot: Model): Promise<number> {
  const [from, time] = [performance.now(), new Date().toISOString()];
  await bot.chat({
    messages: [{ role: "user", content: "Hello!" }],
    sampling: DEFAULT_SAMPLING,
    seed: 1,
    lane: "0:character",
    today: momentOf(time, "UTC"),
    conversation: { id: `doctor-${Date.now()}`, time, timezone: "UTC", language: "en", user: "Sam", kind: "probe" },
  });
  return (performance.now() - from) / 1000;
}

async function secondsATurn({ character, user }: Cast, inputs: RunInputs, note: Note): Promise<number> {
  let seconds = character.identity.product ? await secondsOfBot(character) : 0;
  const written = {
    character: character.identity.product ? 0 : await sampleReplyTokens(character, inputs),
    user: USUAL_SHARE_OF_CAP * (inputs.user.sampling?.maxTokens ?? 0),
  };
  for (const model of new Set([character, user])) {
    if (!model || model.identity.product) continue;
    const roles = (["character", "user"] as const).filter((role) => ({ character, user })[role] === model);
    const { reading, writing, keepsCache } = await paceOf(model, inputs, roles);
    const advice =
      model.identity.engine === "ollama"
        ? SLOT_ADVICE
        : "Give the server a slot for each role, and switch its prompt cache on.";
    note(
      "cache",
      `${model.identity.name} keeps each role's prompt`,
      !keepsCache && `Prompts are read again on every turn, which is several times slower. ${advice}`,
    );
    seconds += sum(roles.map((role) => TOKENS_READ_A_TURN * reading + written[role] * writing));
  }
  return seconds;
}

/** Goes through what `run` would do with these options, up to the first turn. The first failed check ends it. */
export async function doctor(options: CommonOptions & ReplayOptions = {}): Promise<Diagnosis> {
  const diagnosis: Diagnosis = { formatVersion: FORMAT_VERSION, checks: [] };
  const note: Note = (name, detail, warning) =>
    diagnosis.checks.push({ name, status: warning ? "warning" : "ok", detail: warning || detail });
  let step = "settings";
  let cast: Cast | undefined;
  try {
    const config = configOf(options);
    const plan = planRun(config, await readReplayedLogs(config, options));
    const cases = plan.cases.length > 0 ? `, ${plural(plan.cases.length, "case")}` : "";
    note(step, `${plural(plan.scenarios.length, "scenario")}${cases} and the persona can be read`);
    step = "detectors";
    const { validations } = await withLab(plan.config, options, async ({ panel }) => panel);
    const withheld = validations.filter(
      ({ status, language }) => status === "withheld" && language in plan.persona.prompt,
    );
    note(
      step,
      "all are validated",
      withheld.length > 0 && `Withheld: ${withheld.map(({ id, language }) => `${id} (${language})`).join(", ")}.`,
    );
    step = "model";
    cast = await openCast(plan.config, options.openModel ?? OPEN_MODEL, options.progress ?? SILENT);
    const inputs = runInputs(plan, cast);
    const { name, engine, engineVersion, contextSize, product } = inputs.model;
    const seconds = await secondsATurn(cast, inputs, note);
    note(step, `${name} answers, on ${engine} ${engineVersion}`.trim(), cast.character.warnings.join(" "));
    if (!product)
      note(
        "context",
        contextSize > 0 ? `up to ${contextSize} tokens` : "the server does not tell its size",
        contextForecast(inputs),
      );
    const slots = allSlotsOf({ ...plan, inputs, cases: heldCases(plan) });
    const turns = sum(slots.map(({ scenario }) => scenario.turns));
    const whole = slotsOf({ ...plan, inputs, shard: undefined });
    const depth = mean(whole.map(({ scenario }) => scenario.turns));
    const needed = whole.length > 0 ? repeatsToPass(whole.length, plan.repeats, depth) : 0;
    note(
      "size",
      `${plural(slots.length, "conversation")}, ${turns} turns`,
      needed > plan.repeats &&
        `${plural(whole.length, "conversation")} of this length cannot pass a comparison, which needs --repeats ${needed}.`,
    );
    diagnosis.estimatedSeconds = turns * seconds;
    note(
      "time",
      `about ${formatDuration(turns * seconds)} for ${turns} turns, one at a time; long histories are slower`,
    );
  } catch (error) {
    if (!(error instanceof BenchError)) throw error;
    diagnosis.checks.push({ name: step, status: "failed", detail: error.message });
  } finally {
    if (cast) await closeCast(cast);
  }
  return diagnosis;
}
