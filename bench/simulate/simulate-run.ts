import { allSlotsOf } from "../core/case-slots.js";
import { groupBy } from "../core/collections.js";
import { hashOf } from "../core/hash.js";
import type { Progress } from "../core/progress.js";
import type { RunManifest } from "../core/run.js";
import type { Transcript } from "../core/transcript.js";
import { extendConversation, reopenConversation } from "../store/conversation-file.js";
import { runTranscript } from "../store/run-transcript.js";
import { converse } from "./conversation.js";
import { planTurns } from "./plan.js";
import { playCase } from "./play-case.js";
import type { Cast } from "./stage.js";

export interface Simulation {
  folder: string;
  manifest: RunManifest;
  cast: Cast;
  concurrency: number;
  progress: Progress;
  /** Gets the conversation so far after each turn that is no probe. */
  onTurn?(transcript: Transcript): Promise<void>;
}

class Stopped extends Error {}

/** Holds every conversation that the folder lacks. After a fault, the others stop at their next stored turn. */
export async function simulateRun({
  folder,
  manifest,
  cast,
  concurrency,
  progress,
  onTurn,
}: Simulation): Promise<void> {
  const { inputs } = manifest;
  const runId = hashOf(manifest.startedAt).slice(0, 8);
  const all = allSlotsOf(manifest).map((slot) => ({ slot, ...reopenConversation(folder, slot.id) }));
  const unfinished = all.filter(({ ending }) => ending === "unfinished");
  // After a conversation in the same language, the engine still has the persona in its cache.
  const open = [...groupBy(unfinished, ({ slot }) => `${!slot.case} ${slot.scenario.language}`).values()].flat();
  if (open.length === 0) return progress.say("Every conversation is stored already, so no new one is held.");
  const total = all.reduce((sum, { slot }) => sum + slot.scenario.turns, 0);
  const done = open.reduce((sum, { slot, turns }) => sum - slot.scenario.turns + turns.length, total);
  if (done > 0) progress.say(`Resuming: ${done} of ${total} turns are stored.`);
  const task = progress.start({ label: "Conversations", unit: "turns", total, done });
  const faults: unknown[] = [];

  const work = async (lane: string): Promise<void> => {
    for (let next = open.shift(); next && faults.length === 0; next = open.shift()) {
      const { slot, turns } = next;
      const held = [...turns];
      const plan = planTurns(slot, inputs.user.replay?.seed ?? inputs.seed);
      const ending = await extendConversation(folder, slot.id, (store) =>
        (slot.case ? playCase : converse)({ inputs, cast, slot, plan, lane, runId }, turns, async (record) => {
          store(record);
          held.push(record);
          if (!record.probe) await onTurn?.(runTranscript(inputs, slot, { turns: held, ending: "unfinished" }));
          task.advance(1);
          if (faults.length > 0) throw new Stopped();
        }),
      );
      if (ending === "completed") continue;
      progress.say(`${slot.id} filled the context and ends after turn ${held.length}.`);
      task.advance(slot.scenario.turns - held.length);
    }
  };
  await Promise.all(
    Array.from({ length: concurrency }, (_, lane) => work(`${lane}`).catch((error) => faults.push(error))),
  );
  task.finish();
  if (faults.length > 0) throw faults[0];
}
