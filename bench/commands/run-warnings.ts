import type { RunManifest } from "../core/run.js";
import { slotsOf } from "../core/run.js";
import { STARTER_MODEL } from "../models/open-model.js";

/** What a reader of a run's numbers must know, given how many of its conversations have begun. */
export function runWarnings(manifest: RunManifest, begun: number): string[] {
  const { model, scenarios } = manifest.inputs;
  const planned = slotsOf(manifest).length;
  const weakGerman = model.name === STARTER_MODEL && scenarios.some(({ language }) => language === "de");
  return [
    weakGerman &&
      `${STARTER_MODEL} is the starter model and is weak in German: its German figures say little about your character. Choose a stronger one with --model.`,
    begun < planned && `Only ${begun} of this run's ${planned} conversations have begun.`,
  ].filter((warning) => warning !== false);
}
