import type { MeasuredRun } from "../analyze/measured-run.js";
import type { RunManifest } from "../core/run.js";
import { slotsOf } from "../core/run.js";
import { STARTER_MODEL } from "../models/open-model.js";
import type { StoredRun } from "../store/stored-run.js";
import type { Lab } from "./lab.js";
import { type Material, measure } from "./measure.js";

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
    model.product === true &&
      manifest.inputs.clock === "none" &&
      "The bot is taken to see no clock, so claims about time are not checked. Say which time it sees with --clock.",
    manifest.shard !== undefined &&
      `This is shard ${manifest.shard.index} of ${manifest.shard.count}. Join the shards with driftbench merge.`,
    begun < planned && `Only ${begun} of this run's ${planned} conversations have begun.`,
  ].filter((warning) => warning !== false);
}

function promptsIn({ manifest, conversation }: StoredRun): Material["promptsOf"] {
  const { prompt, model, scenarios } = manifest.inputs;
  return ({ id, language, simulated }) => {
    const scenario = scenarios.find((one) => one.id === simulated?.scenario && one.language === language);
    const told = model.product ? conversation(id).turns.flatMap(({ reply }) => reply.prompt ?? []) : [];
    const sent = told.length > 0 ? told : [prompt[language] ?? ""].filter(Boolean);
    return { sent, personas: { character: sent[0], user: scenario?.user.persona } };
  };
}

/** Always from the stored transcripts, so that any two runs are measured by the same code. */
export function measureRun(stored: StoredRun, lab: Lab, notes: readonly string[] = []): Promise<MeasuredRun> {
  const { manifest, path } = stored;
  const transcripts = [...stored.transcripts()];
  const warnings = [...runWarnings(manifest, transcripts.length), ...notes];
  return measure(
    { transcripts, keep: Infinity, run: { ...manifest, folder: path }, warnings, promptsOf: promptsIn(stored) },
    lab,
  );
}

/** A baseline is meant to have had another prompt, so it is not held against today's persona file. */
export function measureBaseline(stored: StoredRun, lab: Lab): Promise<MeasuredRun> {
  return measureRun(stored, { ...lab, config: { ...lab.config, persona: undefined } });
}
