import { existsSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { BenchError } from "../core/errors.js";
import { onFile, writeWhole } from "../core/files.js";
import { canonicalJson } from "../core/hash.js";
import { asStored } from "../core/rule.js";
import type { RunManifest } from "../core/run.js";
import { benchVersion, FORMAT_VERSION } from "../core/version.js";
import { type Located, readDocument } from "../importers/document.js";
import { rulesOf } from "../importers/rules.js";
import { checked, publishedSchema } from "../importers/schema.js";
import { withShownBotUrl } from "./bot-url.js";
import { changedInputs } from "./changed-inputs.js";
import { CONVERSATIONS } from "./conversation-file.js";
import { LOCK_FILE } from "./lock.js";
import { LOOKS_FILE } from "./looks-file.js";
import { TIMINGS_FILE } from "./timings-file.js";

export const MANIFEST = "run.json";
const EARLIER = "earlier";
export const REPORT_FILE = "report.json";
export const PAGE_FILE = "report.html";
const RUN_FILES = [CONVERSATIONS, REPORT_FILE, LOOKS_FILE, TIMINGS_FILE, PAGE_FILE, "identity-answers.jsonl"];

/** Whether a run has, or may come to have, a file or folder of that name. */
export function isRunsOwn(name: string): boolean {
  return [MANIFEST, EARLIER, ...RUN_FILES].includes(name.toLowerCase()) || LOCK_FILE.test(name);
}

export function isRunFolder(path: string): boolean {
  return existsSync(join(path, MANIFEST));
}

const holding = (...required: string[]): object => ({ type: "object", required });

const RULES = { type: "array", items: publishedSchema("rule") };

const MANIFEST_SCHEMA = {
  ...holding("formatVersion", "inputs", "repeats"),
  properties: {
    repeats: { type: "integer", minimum: 1, maximum: 1000 },
    rules: RULES,
    firstRules: RULES,
    cases: { type: "array", items: { ...publishedSchema("case"), additionalProperties: true } },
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
  const manifest = withShownBotUrl(checked<RunManifest>(source, MANIFEST_SCHEMA, "the run"));
  return manifest.rules ? { ...manifest, rules: rulesOf(source, manifest.rules.map(asStored)) } : manifest;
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

export function newManifest(wanted: WantedRun): RunManifest {
  return {
    formatVersion: FORMAT_VERSION,
    benchVersion: benchVersion(),
    startedAt: new Date().toISOString(),
    ...wanted,
  };
}

function startRun(folder: string, wanted: WantedRun): RunManifest {
  const manifest = newManifest(wanted);
  writeManifest(folder, manifest);
  return manifest;
}

/** The run that the folder holds already, if any. One with other inputs is refused, and so are other files. */
export function runToResume(folder: string, wanted: WantedRun): RunManifest | undefined {
  if (!isRunFolder(folder)) {
    const names = existsSync(folder) ? onFile(folder, () => readdirSync(folder)) : [];
    if (names.some((name) => !LOCK_FILE.test(name) && !name.startsWith(`${MANIFEST}.`))) {
      throw new BenchError("this folder holds files but no run", "Choose a new or empty --out.", { file: folder });
    }
    return undefined;
  }
  const stored = readManifest(folder);
  const changed = changedInputs(stored.inputs, wanted.inputs).map(({ input }) => input);
  if (canonicalJson(stored.shard) !== canonicalJson(wanted.shard)) changed.push("shard");
  if (changed.length > 0) {
    const cause = `this run was started with other inputs (changed: ${changed.join(", ")})`;
    throw new BenchError(cause, "Restore them to resume, or choose another --out.", { file: folder });
  }
  return stored;
}

/** Starts a run in a locked folder, or takes up the one that is there if its inputs are the same. */
export function beginRun(folder: string, wanted: WantedRun): RunManifest {
  const stored = runToResume(folder, wanted);
  if (!stored) return startRun(folder, wanted);
  const { baseline, cases, detectors, rules } = wanted;
  const first = stored.firstRules ?? stored.rules;
  const firstRules = canonicalJson(first) === canonicalJson(rules) ? undefined : first;
  const repeats = Math.max(stored.repeats, wanted.repeats);
  const resumed = { ...stored, repeats, baseline, cases, detectors, rules, firstRules };
  // Held against the file, which reading may have brought up to date.
  if (canonicalJson(resumed) !== canonicalJson(readDocument(join(folder, MANIFEST)).value))
    writeManifest(folder, resumed);
  return resumed;
}

/** Moves the folder's run into a subfolder, whose path it returns, and starts a new one. */
export function beginAgain(folder: string, wanted: WantedRun): { manifest: RunManifest; earlier: string } {
  let count = 1;
  while (existsSync(join(folder, EARLIER, `${count}`))) count++;
  const earlier = join(folder, EARLIER, `${count}`);
  onFile(earlier, () => {
    // Copied, so that the folder stays a run whenever the process dies.
    writeManifest(earlier, readManifest(folder));
    for (const name of RUN_FILES)
      if (existsSync(join(folder, name))) renameSync(join(folder, name), join(earlier, name));
  });
  return { manifest: startRun(folder, wanted), earlier };
}
