import type { Panel } from "../analyze/survey.js";
import type { Assessors } from "../core/assessors.js";
import type { Instrument } from "../core/instrument.js";
import type { LoadedConfig } from "../importers/config.js";
import { withEmbedder, withJudge } from "../measure/assisted.js";
import { openStudies } from "../studies/pipeline.js";
import type { Study } from "../studies/study.js";
import { calibration } from "../validate/embedder.js";
import { ConfiguredAssessors } from "./assessors.js";
import { openPanel } from "./instruments.js";
import type { CommonOptions } from "./options.js";

/** The models that measure. */
export interface Equipment {
  config: LoadedConfig;
  assessors: Assessors;
  /** Gives a detector the model that it can use, if the user named one. */
  assist(instrument: Instrument): Promise<Instrument>;
}

export interface Lab extends Equipment {
  panel: Panel;
  studies: readonly Study[];
}

export async function withEquipment<Result>(
  config: LoadedConfig,
  options: CommonOptions,
  work: (equipment: Equipment) => Promise<Result>,
): Promise<Result> {
  const assessors = new ConfiguredAssessors(config, options);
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
    return await work({ config, assessors, assist });
  } finally {
    await assessors.close();
  }
}

export function withLab<Result>(
  config: LoadedConfig,
  options: CommonOptions,
  work: (lab: Lab) => Promise<Result>,
): Promise<Result> {
  return withEquipment(config, options, async (equipment) => {
    const studies = await openStudies({ ...equipment, unvalidated: options.unvalidated });
    return work({ ...equipment, studies, panel: await openPanel(config, options, equipment.assist) });
  });
}

/** The same detectors and models as in a lab, without the studies. */
export function withPanel<Result>(
  config: LoadedConfig,
  options: CommonOptions,
  work: (panel: Panel) => Promise<Result>,
): Promise<Result> {
  return withEquipment(config, options, async ({ assist }) => work(await openPanel(config, options, assist)));
}

/** For a run that is not meant to have had today's prompt. */
export const withoutPersona = (lab: Lab): Lab => ({ ...lab, config: { ...lab.config, persona: undefined } });
