import { withLab } from "../../bench/commands/lab.js";
import { measureRun } from "../../bench/commands/measure-run.js";
import { runInputs } from "../../bench/commands/run-inputs.js";
import { planRun } from "../../bench/commands/run-plan.js";
import { slotsOf } from "../../bench/core/run.js";
import { converse } from "../../bench/simulate/conversation.js";
import { planTurns } from "../../bench/simulate/plan.js";
import { runTranscript } from "../../bench/store/run-transcript.js";
import { CHARACTERS, playing } from "./characters/playing.js";
import { fakeModel } from "./fake-model.js";

const openedLab = withLab({ rules: [{ id: "no-rival", never: ["Seaspray Lines"] }] }, {}, async (lab) => lab);

/** The standard suite with default settings, held in memory and measured, so that one baseline can meet many candidates. */
export async function measuredStandard(kind, { change = undefined, seed = 1, turns = undefined } = {}) {
  const plan = planRun({ suite: "standard", character: CHARACTERS[kind].name, seed, turns });
  const cast = { character: fakeModel(playing(kind, change)) };
  const inputs = runInputs(plan, cast);
  const manifest = { inputs, repeats: plan.repeats };
  const held = new Map();
  for (const slot of slotsOf(manifest)) {
    const stage = { inputs, cast, slot, plan: planTurns(slot, seed), lane: "0", runId: "" };
    const records = [];
    held.set(slot.id, { turns: records, ending: await converse(stage, [], (record) => records.push(record)) });
  }
  const transcripts = () => slotsOf(manifest).map((slot) => runTranscript(inputs, slot, held.get(slot.id)));
  return measureRun({ manifest, path: "", conversation: (id) => held.get(id), transcripts }, await openedLab);
}

/** The ids under which a comparison failed. */
export function reasonsOf({ tests, blandness, voice }) {
  const failed = ({ status }) => status === "regression";
  return [
    ...tests.filter((one) => one.gating && failed(one)).map(({ id }) => id),
    ...(blandness.some(failed) ? ["blandness"] : []),
    ...(voice.changes.some(failed) ? ["voice"] : []),
  ];
}
