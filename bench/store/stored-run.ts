import { type RunInputs, type Slot, slotsOf } from "../core/run.js";
import type { Message, Transcript } from "../core/transcript.js";
import { isFolder } from "../importers/list-files.js";
import { BASELINE_FILE, type RunSource, readBaselineFile } from "./baseline-file.js";
import { readConversation, type StoredConversation } from "./conversation-file.js";
import { isRunFolder, readManifest } from "./run-folder.js";

export interface StoredRun extends RunSource {
  path: string;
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

/** A run folder, or a baseline file that stands in for one. */
export function isRun(path: string): boolean {
  return isRunFolder(path) || BASELINE_FILE.test(path);
}

export function openRun(path: string): StoredRun {
  const source: RunSource = isFolder(path)
    ? { manifest: readManifest(path), conversation: (id) => readConversation(path, id) }
    : readBaselineFile(path);
  return {
    ...source,
    path,
    *transcripts(): Generator<Transcript> {
      for (const slot of slotsOf(source.manifest)) {
        const stored = source.conversation(slot.id);
        if (stored.turns.length > 0 || stored.ending !== "unfinished")
          yield toTranscript(source.manifest.inputs, slot, stored);
      }
    },
  };
}
