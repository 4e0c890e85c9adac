import type { Model } from "../core/model.js";
import type { Progress } from "../core/progress.js";
import { sum } from "../stats/summary.js";
import { BotGauge } from "./bot-gauge.js";
import type { Call } from "./calls.js";
import { Gauge } from "./gauge.js";
import { type Gain, type Pace, secondsFor } from "./pace.js";
import { type Rehearsal, rehearse } from "./rehearsal.js";
import { holdTrial, type Production, stageOf } from "./trial.js";

/** Timing a model at depth takes this share of what the run seems to need, within these seconds. */
const SHARE_OF_RUN = 0.02;
const SECONDS = { least: 20, most: 90 };

interface Timed {
  gauge: Gauge | BotGauge;
  pace: Pace;
  /** What the trial's calls took, over what the pace gives for them. It covers all that the pace leaves out. */
  correction: number;
}

export interface Forecast {
  rehearsal: Rehearsal;
  paces: Map<Model, Pace>;
  /** The wall time of the conversations. With more than one at once, it times the models again. */
  secondsAt(concurrency: number): Promise<number>;
}

/**
 * Each conversation takes the first free lane. `gain` is how much more gets done while all lanes are busy, and it
 * fades as they run out.
 */
export function wallSeconds(conversations: readonly number[], lanes: number, gain: number): number {
  const ends: number[] = Array(lanes).fill(0);
  for (const seconds of conversations) {
    ends[0] = (ends[0] ?? 0) + seconds;
    ends.sort((a, b) => a - b);
  }
  return sum(
    ends.map((end, index) => {
      const busy = lanes - index;
      const speed = 1 + ((gain - 1) * (busy - 1)) / Math.max(1, lanes - 1);
      return ((end - (ends[index - 1] ?? 0)) * busy) / speed;
    }),
  );
}

function gaugesOf(production: Production): Map<Model, Gauge | BotGauge> {
  const { cast, inputs, slots } = production;
  const gauges = new Map<Model, Gauge | BotGauge>();
  for (const model of new Set([cast.character, cast.user])) {
    const roles = (["character", "user"] as const).filter((role) => cast[role] === model);
    const slot = slots.at(-1);
    if (!model || !slot) continue;
    const isBot = model.identity.product;
    gauges.set(model, isBot ? new BotGauge(stageOf(production, slot)) : new Gauge(model, inputs.sampling, roles));
  }
  return gauges;
}

/** A trial shows how the models speak, a rehearsal which calls the run then makes, and the gauges what those cost. */
export async function forecastOf(production: Production, progress: Progress): Promise<Forecast> {
  const gauges = gaugesOf(production);
  progress.say("Holding a few turns, and timing the model.");
  for (const gauge of gauges.values()) await gauge.wake();
  const subject = gauges.get(production.cast.character);
  const trial = await holdTrial(production, subject instanceof BotGauge ? subject.replies : undefined);
  const rehearsal = await rehearse(production, trial);

  const timed = new Map<Model, Timed>();
  for (const [model, gauge] of gauges) {
    const own = (calls: readonly Call[]): Call[] => calls.filter((call) => call.model === model);
    const [tried, planned] = [own(trial.steadyCalls), rehearsal.conversations.flatMap(({ calls }) => own(calls))];
    const taken = sum(tried.map(({ seconds }) => seconds));
    const depth = sum(planned.map(({ prompt }) => prompt)) / Math.max(1, planned.length);
    const wanted = (SHARE_OF_RUN * planned.length * taken) / Math.max(1, tried.length);
    const pace = await gauge.pace(depth, Math.min(SECONDS.most, Math.max(SECONDS.least, wanted)));
    const expected = sum(tried.map((call) => secondsFor(call, pace)));
    timed.set(model, { gauge, pace, correction: expected > 0 ? taken / expected : 1 });
  }

  const secondsOfEach = (gains?: Map<Model, Gain>): number[] =>
    rehearsal.conversations.map(({ calls, times }) => {
      const costs = calls.map((call) => {
        const { pace, correction } = timed.get(call.model) as Timed;
        return correction * secondsFor(call, pace, gains?.get(call.model));
      });
      return times * sum(costs);
    });
  const alone = secondsOfEach();
  return {
    rehearsal,
    paces: new Map([...timed].map(([model, { pace }]) => [model, pace])),
    async secondsAt(concurrency: number): Promise<number> {
      const lanes = Math.min(concurrency, alone.length);
      if (lanes <= 1) return sum(alone);
      const gains = new Map<Model, Gain>();
      for (const [model, { gauge }] of timed) gains.set(model, await gauge.gain(lanes));
      return wallSeconds(alone, lanes, sum(alone) / sum(secondsOfEach(gains)) || 1);
    },
  };
}
