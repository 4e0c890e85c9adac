import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { BenchError } from "../core/errors.js";
import { writeWhole } from "../core/files.js";
import { canonicalJson } from "../core/hash.js";
import type { RunManifest } from "../core/run.js";
import { benchVersion, FORMAT_VERSION } from "../core/version.js";
import { type Located, readDocument } from "../importers/document.js";
import { checked, publishedSchema } from "../importers/schema.js";
import { changedInputs } from "./changed-inputs.js";
import { LOCK_FILE } from "./lock.js";

const MANIFEST = "run.json";

export function isRunFolder(path: string): boolean {
  return existsSync(join(path, MANIFEST));
}

const holding = (...required: string[]): object => ({ type: "object", required });

const MANIFEST_SCHEMA = {
  ...holding("formatVersion", "inputs", "repeats"),
  properties: {
    repeats: { type: "integer", minimum: 1, maximum: 1000 },
    inputs: {
      ...holding("prompt", "instructions", "model", "sampling", "user", "scenarios", "seed"),
      properties: {
        prompt: holding(),
        model: holding("name", "digest"),
        user: holding(),
        scenarios: { type: "array", items: publishedSchema("scenario") },
      },
    },
  },
};

export function checkedManifest(source: Located): RunManifest {
  return checked(source, MANIFEST_SCHEMA, "the run");
}

export function readManifest(folder: string): RunManifest {
  if (!isRunFolder(folder)) {
    throw new BenchError("no run is stored here", `Name a folder that holds a ${MANIFEST}.`, { file: folder });
  }
  return checkedManifest(readDocument(join(folder, MANIFEST)));
}

export function writeManifest(folder: string, manifest: RunManifest): void {
  writeWhole(join(folder, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
}

export type WantedRun = Omit<RunManifest, "formatVersion" | "benchVersion" | "startedAt">;

/** Starts a run in a locked folder, or takes up the one that is there if its inputs are the same. */
export function beginRun(folder: string, wanted: WantedRun): RunManifest {
  if (!isRunFolder(folder)) {
    if (readdirSync(folder).some((name) => !LOCK_FILE.test(name) && !name.startsWith(`${MANIFEST}.`))) {
      throw new BenchError("this folder holds files but no run", "Choose a new or empty --out.", { file: folder });
    }
    const started = {
      formatVersion: FORMAT_VERSION,
      benchVersion: benchVersion(),
      startedAt: new Date().toISOString(),
    };
    writeManifest(folder, { ...started, ...wanted });
    return { ...started, ...wanted };
  }
  const stored = readManifest(folder);
  const changed = changedInputs(stored.inputs, wanted.inputs).map(({ input }) => input);
  if (canonicalJson(stored.shard) !== canonicalJson(wanted.shard)) changed.push("shard");
  if (changed.length > 0) {
    const cause = `this run was started with other inputs (changed: ${changed.join(", ")})`;
    throw new BenchError(cause, "Restore them to resume, or choose another --out.", { file: folder });
  }
  const resumed = { ...stored, repeats: Math.max(stored.repeats, wanted.repeats), baseline: wanted.baseline };
  if (resumed.repeats !== stored.repeats || resumed.baseline !== stored.baseline) writeManifest(folder, resumed);
  return resumed;
}
