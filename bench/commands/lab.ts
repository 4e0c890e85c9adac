import type { Panel } from "../analyze/survey.js";
import { BenchError } from "../core/errors.js";
import { SIGNAL_GATE } from "../core/gates.js";
import type { Instrument } from "../core/instrument.js";
import type { RankingCheck } from "../core/ranking.js";
import { suggestion } from "../core/suggest.js";
import type { LoadedConfig } from "../importers/config.js";
import { withEmbedder, withJudge } from "../measure/assisted.js";
import { Scorers } from "../profile/scorers.js";
import { loadSignals } from "../profile/signals.js";
import { calibration } from "../validate/embedder.js";
import { Assessors } from "./assessors.js";
import { openPanel } from "./instruments.js";
import type { CommonOptions } from "./options.js";

/** The models that measure, and the scorers of the profile if it was asked for. */
export interface Equipment {
  config: LoadedConfig;
  assessors: Assessors;
  scorers?: Scorers;
  /** Gives a detector the model that it can use, if the user named one. */
  assist(instrument: Instrument): Promise<Instrument>;
}

export interface Lab extends Equipment {
  panel: Panel;
}

async function scorersFor(config: LoadedConfig, assessors: Assessors): Promise<Scorers | undefined> {
  const gated = Object.keys(config.gates ?? {}).filter((id) => id.startsWith(SIGNAL_GATE) && config.gates?.[id]);
  if (!config.profile && gated.length === 0) return undefined;
  const signals = loadSignals(config.signals);
  const known = signals.map(({ code }) => SIGNAL_GATE + code);
  const unknown = gated.find((id) => !known.includes(id));
  if (unknown)
    throw new BenchError(
      `a gate names "${unknown}", which is no chosen signal`,
      suggestion(unknown, known),
      config.source?.placeOf(["gates", unknown]),
    );
  return new Scorers(signals, await assessors.meanings(), await assessors.judge(), config.judge?.mode === "per-signal");
}

export async function withEquipment<Result>(
  config: LoadedConfig,
  options: CommonOptions,
  work: (equipment: Equipment) => Promise<Result>,
): Promise<Result> {
  const assessors = new Assessors(config, options);
  const assist = async (instrument: Instrument): Promise<Instrument> => {
    const uses = [instrument.detector.uses].flat();
    const judge =
      uses.includes("judge") && (instrument.rule || config.judge?.detectors) ? await assessors.judge() : undefined;
    const judged = judge ? withJudge(instrument, judge) : instrument;
    if (!uses.includes("embedder") || !config.embedModel) return judged;
    const meanings = await assessors.meanings();
    return withEmbedder(judged, meanings, await calibration(meanings));
  };
  try {
    return await work({ config, assessors, assist, scorers: await scorersFor(config, assessors) });
  } finally {
    await assessors.close();
  }
}

export function withLab<Result>(
  config: LoadedConfig,
  options: CommonOptions,
  work: (lab: Lab) => Promise<Result>,
): Promise<Result> {
  return withEquipment(config, options, async (equipment) =>
    work({ ...equipment, panel: await openPanel(config, options, equipment.assist) }),
  );
}

/** The detectors without the optional models. Only a rule that is a question, and can do nothing else, gets the judge. */
export function withPanel<Result>(
  config: LoadedConfig,
  options: CommonOptions,
  work: (panel: Panel) => Promise<Result>,
): Promise<Result> {
  return withEquipment({ ...config, profile: false, gates: {} }, options, async ({ assist }) =>
    work(await openPanel(config, options, async (one) => (one.rule ? assist(one) : one))),
  );
}

/** For a run that is not meant to have had today's prompt. */
export const withoutPersona = (lab: Lab): Lab => ({ ...lab, config: { ...lab.config, persona: undefined } });

export function rankingsOf({ assessors, scorers }: Equipment): RankingCheck[] | undefined {
  const checks = [...assessors.checks, ...(scorers?.checks ?? [])];
  return checks.length > 0 ? checks : undefined;
}
