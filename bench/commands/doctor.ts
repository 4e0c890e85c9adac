import { type Panel, survey } from "../analyze/survey.js";
import { repeatsToPass } from "../compare/sensitivity.js";
import { allSlotsOf } from "../core/case-slots.js";
import { BenchError } from "../core/errors.js";
import { formatDuration, SILENT } from "../core/progress.js";
import { slotsOf } from "../core/run.js";
import { secondsOf, stopwatch } from "../core/stopwatch.js";
import { plural } from "../core/text.js";
import { FORMAT_VERSION } from "../core/version.js";
import { type Forecast, forecastOf } from "../estimate/forecast.js";
import type { Rehearsal } from "../estimate/rehearsal.js";
import { spread } from "../estimate/trial.js";
import type { Config } from "../importers/config.js";
import { SLOT_ADVICE } from "../models/ollama/cache-watch.js";
import { contextForecast } from "../simulate/context-forecast.js";
import type { Cast } from "../simulate/stage.js";
import { mean, sum } from "../stats/summary.js";
import { closeCast, OPEN_MODEL, openCast } from "./cast.js";
import { atOnce } from "./concurrency.js";
import { concurrencyAdvice } from "./concurrency-advice.js";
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
  /** Of the whole run, from its start to its report, at `concurrency`. */
  estimatedSeconds?: number;
  /** What a run with these options would use. */
  concurrency?: number;
  /** Measured where a server does not tell its slots. */
  bestConcurrency?: number;
}

type Note = (name: string, detail: string, warning?: string | false) => void;

/** Longer than this, the time went into a first validation, download or conversion, which a run will not repeat. */
const USUAL_SECONDS = { start: 3, opening: 10 };

function noteCaches({ paces }: Forecast, note: Note): void {
  for (const [{ identity }, { caching }] of paces) {
    if (identity.product) continue;
    const advice =
      identity.engine === "ollama"
        ? SLOT_ADVICE
        : "Give the server a slot for each role, and switch its prompt cache on.";
    note(
      "cache",
      `${identity.name} keeps each role's prompt`,
      caching !== "kept" && `Prompts are read again on every turn, which is several times slower. ${advice}`,
    );
  }
}

/** The bench's own work: holding that many turns, and running the detectors that need no model over them. */
async function ownSeconds({ transcripts, secondsATurn }: Rehearsal, panel: Panel, turns: number): Promise<number> {
  const plain = { ...panel, instruments: panel.instruments.filter(({ assistance }) => !assistance) };
  const sample = spread(transcripts, 2);
  const replies = sum(sample.map(({ messages }) => messages.length / 2));
  // The first pass also compiles the patterns, which a run does once.
  const [first, again] = [await secondsOf(() => survey(sample, plain)), await secondsOf(() => survey(sample, plain))];
  return first + turns * (secondsATurn + again / Math.max(1, replies));
}

function caveats({ judgeModel, embedModel, profile }: Config, { character }: Cast): string[] {
  return [
    character.identity.product && "a bot is timed on a few first messages only, so this is rough",
    (judgeModel || embedModel || profile) && "the judge's and the embedder's time comes on top",
  ].filter((caveat) => typeof caveat === "string");
}

/** Goes through what `run` would do with these options, and holds a few turns. The first failed check ends it. */
export async function doctor(options: CommonOptions & ReplayOptions = {}): Promise<Diagnosis> {
  const diagnosis: Diagnosis = { formatVersion: FORMAT_VERSION, checks: [] };
  const note: Note = (name, detail, warning) =>
    diagnosis.checks.push({ name, status: warning ? "warning" : "ok", detail: warning || detail });
  let step = "settings";
  let cast: Cast | undefined;
  const elapsed = stopwatch();
  try {
    const config = configOf(options);
    const logs = await readReplayedLogs(config, options);
    const plan = planRun(config, logs);
    const cases = plan.cases.length > 0 ? `, ${plural(plan.cases.length, "case")}` : "";
    note(
      step,
      `${plural(plan.scenarios.length, "scenario")}${cases} and the persona can be read`,
      logs.warnings.join(" "),
    );
    step = "detectors";
    const panel = await withLab(plan.config, options, async (lab) => lab.panel);
    const started = elapsed();
    const withheld = panel.validations.filter(
      ({ status, language }) => status === "withheld" && language in plan.persona.prompt,
    );
    note(
      step,
      "all are validated",
      withheld.length > 0 && `Withheld: ${withheld.map(({ id, language }) => `${id} (${language})`).join(", ")}.`,
    );
    step = "model";
    const { openModel = OPEN_MODEL, progress = SILENT } = options;
    cast = { ...(await openCast(plan.config, openModel, progress)), replayed: plan.replay?.turns };
    const opening = elapsed() - started;
    const inputs = runInputs(plan, cast);
    const { name, engine, engineVersion, contextSize, product } = inputs.model;
    const slots = allSlotsOf({ ...plan, inputs, cases: heldCases(plan) });
    const forecast = await forecastOf({ inputs, cast, slots }, progress);
    noteCaches(forecast, note);
    note(step, `${name} answers, on ${engine} ${engineVersion}`.trim(), cast.character.warnings.join(" "));
    if (!product)
      note(
        "context",
        contextSize > 0 ? `up to ${contextSize} tokens` : "the server does not tell its size",
        contextForecast(inputs),
      );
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
    step = "concurrency";
    const fixed =
      Math.min(started, USUAL_SECONDS.start) +
      Math.min(opening, USUAL_SECONDS.opening) +
      (await ownSeconds(forecast.rehearsal, panel, turns));
    const secondsAt = async (count: number): Promise<number> => fixed + (await forecast.secondsAt(count));
    const { count, seconds, best, advice } = await concurrencyAdvice(plan.config, cast, slots.length, secondsAt);
    note(step, advice);
    Object.assign(diagnosis, { estimatedSeconds: seconds, concurrency: count, bestConcurrency: best });
    const estimate = `about ${formatDuration(seconds)} for all ${turns} turns, ${atOnce(Math.min(count, slots.length))}`;
    note("time", [estimate, ...caveats(plan.config, cast)].join("; "));
  } catch (error) {
    if (!(error instanceof BenchError)) throw error;
    diagnosis.checks.push({ name: step, status: "failed", detail: error.message });
  } finally {
    if (cast) await closeCast(cast);
  }
  return diagnosis;
}
