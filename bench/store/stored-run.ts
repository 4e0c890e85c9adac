import { allSlotsOf, caseSlotsOf } from "../core/case-slots.js";
import { slotsOf } from "../core/run.js";
import type { Transcript } from "../core/transcript.js";
import { isFolder } from "../importers/list-files.js";
import { BASELINE_FILE, type RunSource, readBaselineFile } from "./baseline-file.js";
import { readConversation } from "./conversation-file.js";
import { isRunFolder, readManifest } from "./run-folder.js";
import { runTranscript } from "./run-transcript.js";
import { readTimings } from "./timings-file.js";

export interface StoredRun extends RunSource {
  path: string;
  /** Every conversation that has begun. */
  transcripts(): Iterable<Transcript>;
}

/** A run folder, or a baseline file that stands in for one. */
export function isRun(path: string): boolean {
  return isRunFolder(path) || BASELINE_FILE.test(path);
}

export function openRun(path: string): StoredRun {
  const source: RunSource = isFolder(path)
    ? {
        manifest: readManifest(path),
        conversation: (id) => readConversation(path, id),
        timings: () => readTimings(path),
      }
    : readBaselineFile(path);
  return {
    ...source,
    path,
    *transcripts(): Generator<Transcript> {
      for (const slot of slotsOf(source.manifest)) {
        const stored = source.conversation(slot.id);
        if (stored.turns.length > 0 || stored.ending !== "unfinished")
          yield runTranscript(source.manifest.inputs, slot, stored);
      }
    },
  };
}

/** The samples of the cases that got a reply. */
export function caseTranscripts({ manifest, conversation }: RunSource): Transcript[] {
  return caseSlotsOf(manifest).flatMap((slot) => {
    const stored = conversation(slot.id);
    return stored.turns.length > 0 ? runTranscript(manifest.inputs, slot, stored) : [];
  });
}

/** The ids of the conversations that have not reached an ending. */
export function unfinishedIn({ manifest, conversation }: Omit<RunSource, "timings">): string[] {
  return allSlotsOf(manifest).flatMap(({ id }) => (conversation(id).ending === "unfinished" ? id : []));
}
