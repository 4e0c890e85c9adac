import { gunzipSync, gzipSync } from "node:zlib";
import { BenchError, messageOf } from "../core/errors.js";
import { type RunManifest, slotsOf } from "../core/run.js";
import { FORMAT_VERSION } from "../core/version.js";
import { parseJson, partOf } from "../importers/document.js";
import { LARGEST_TEXT_BYTES, readBytes } from "../importers/read-text.js";
import { checked } from "../importers/schema.js";
import { conversationOf, recordsOf, type StoredConversation } from "./conversation-file.js";
import { checkedManifest } from "./run-folder.js";
import { isTiming, type Timing } from "./timings-file.js";

export const BASELINE_FILE: RegExp = /\.gz$/i;

/** A run, wherever it is kept. */
export interface RunSource {
  manifest: RunManifest;
  conversation(id: string): StoredConversation;
  /** None for a run that was held before times were stored. */
  timings(): Timing[];
}

interface Content {
  manifest: unknown;
  conversations: Record<string, unknown[]>;
  timings?: unknown[];
}

const SHAPE = {
  type: "object",
  required: ["formatVersion", "manifest", "conversations"],
  properties: {
    conversations: { type: "object", additionalProperties: { type: "array" } },
    timings: { type: "array" },
  },
};

/** The same run gives the same bytes, so writing it again makes no change to commit. */
export function baselineBytes({ manifest, conversation, timings }: RunSource): Buffer {
  const times = timings();
  const conversations = Object.fromEntries(slotsOf(manifest).map(({ id }) => [id, recordsOf(conversation(id))]));
  const content = {
    formatVersion: FORMAT_VERSION,
    // Cases hold real people's words, and a comparison does not need them.
    manifest: { ...manifest, baseline: undefined, local: undefined, cases: undefined },
    conversations,
    timings: times.length > 0 ? times : undefined,
  };
  return gzipSync(JSON.stringify(content), { level: 9 });
}

function unpacked(file: string): string {
  const bytes = readBytes(file);
  try {
    return gunzipSync(bytes, { maxOutputLength: LARGEST_TEXT_BYTES }).toString("utf8");
  } catch (error) {
    const remedy = "Name a run folder, or a file that `driftbench baseline` wrote.";
    throw new BenchError(`not a whole baseline file (${messageOf(error)})`, remedy, { file });
  }
}

export function readBaselineFile(file: string): RunSource {
  const source = parseJson(unpacked(file), file, 1);
  const { manifest, conversations, timings } = checked<Content>(source, SHAPE, "the baseline");
  return {
    manifest: checkedManifest(partOf(source, "manifest", manifest)),
    conversation: (id) => conversationOf(conversations[id] ?? [], () => ({ file })),
    timings: () => timings?.filter(isTiming) ?? [],
  };
}
