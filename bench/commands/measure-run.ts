import { buildReport } from "../analyze/build-report.js";
import type { MeasuredRun } from "../analyze/measured-run.js";
import { type Panel, survey } from "../analyze/survey.js";
import type { RunManifest } from "../core/run.js";
import { slotsOf } from "../core/run.js";
import { STARTER_MODEL } from "../models/open-model.js";
import type { StoredRun } from "../store/stored-run.js";

/** What a reader of a run's numbers must know, given how many of its conversations have begun. */
function runWarnings(manifest: RunManifest, begun: number): string[] {
  const { model, scenarios } = manifest.inputs;
  const planned = slotsOf(manifest).length;
  const weakGerman = model.name === STARTER_MODEL && scenarios.some(({ language }) => language === "de");
  return [
    weakGerman &&
      `${STARTER_MODEL} is the starter model and is weak in German: its German figures say little about your character. Choose a stronger one with --model.`,
    manifest.inputs.user.replay !== undefined &&
      "The user's turns were replayed from a baseline. They answer that run's replies, so this character's own questions went unanswered.",
    begun < planned && `Only ${begun} of this run's ${planned} conversations have begun.`,
  ].filter((warning) => warning !== false);
}

/** Always from the stored transcripts, so that any two runs are measured by the same code. */
export async function measureRun(
  stored: StoredRun,
  panel: Panel,
  warnings: readonly string[] = [],
): Promise<MeasuredRun> {
  const { manifest, path } = stored;
  const transcripts = [...stored.transcripts()];
  const surveyed = await survey(transcripts, panel);
  const report = buildReport(surveyed, { ...manifest, folder: path }, [
    ...runWarnings(manifest, transcripts.length),
    ...warnings,
  ]);
  return { report, survey: surveyed, transcripts };
}
