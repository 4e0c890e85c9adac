import { type RunInputs, type RunManifest, type Slot, slotsOf } from "../core/run.js";
import type { Message, Transcript } from "../core/transcript.js";
import { conversationFile, readConversation, type StoredConversation } from "./conversation-file.js";
import { readManifest } from "./run-folder.js";

export interface StoredRun {
  path: string;
  manifest: RunManifest;
  /** Every conversation that has begun. */
  transcripts(): Iterable<Transcript>;
}

function toTranscript(inputs: RunInputs, { id, scenario, repeat }: Slot, stored: StoredConversation): Transcript {
  return {
    id,
    language: scenario.language,
    timezone: scenario.clock.timezone,
    user: scenario.user.name,
    character: inputs.character,
    clockShown: inputs.clock === "none" ? false : undefined,
    replyFormat: inputs.replyFormat,
    simulated: { scenario: scenario.id, repeat, plannedTurns: scenario.turns, ending: stored.ending },
    messages: stored.turns.flatMap(({ time, header, user, reply }): Message[] => [
      { role: "user", content: user.text, time, header, source: user.source, rejected: user.rejected },
      { role: "assistant", content: reply.text, time, finish: reply.finish },
    ]),
  };
}

export function openRun(path: string): StoredRun {
  const manifest = readManifest(path);
  return {
    path,
    manifest,
    *transcripts(): Generator<Transcript> {
      for (const slot of slotsOf(manifest)) {
        const stored = readConversation(path, slot.id);
        if (stored.turns.length === 0 && stored.ending === "unfinished") continue;
        yield { ...toTranscript(manifest.inputs, slot, stored), place: { file: conversationFile(path, slot.id) } };
      }
    },
  };
}
