import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { onFile, writeWhole } from "../core/files.js";
import { hashOf } from "../core/hash.js";
import { slotsOf } from "../core/run.js";
import { FORMAT_VERSION } from "../core/version.js";
import { readDocument } from "../importers/document.js";
import { checked } from "../importers/schema.js";
import type { Spent } from "../stats/spending.js";
import { sum } from "../stats/summary.js";
import type { RunSource } from "./baseline-file.js";

export const LOOKS_FILE = "stages.json";

/** The latest test of a run that is held in stages. With it, every command gives that run the same verdict. */
export interface Look {
  /** Stands for the baseline and the size of the run. With another of either, the testing starts anew. */
  design: string;
  /** Those that were stored at the time. */
  turns: number;
  allowed: number;
  level: number;
  spent: Spent;
  /** It found a regression, and the run was left unfinished. */
  stopped: boolean;
}

const SHARE = { type: "number", minimum: 0, maximum: 1 };
const SHAPE = {
  type: "object",
  required: ["formatVersion", "design", "turns", "level", "spent", "stopped"],
  properties: {
    turns: { type: "integer" },
    allowed: SHARE,
    level: SHARE,
    stopped: { type: "boolean" },
    spent: {
      type: "object",
      required: ["share", "out", "patterns"],
      properties: { share: SHARE, out: { type: "array", items: { type: "integer" } } },
    },
  },
};

export const turnsIn = ({ manifest, conversation }: RunSource): number =>
  sum(slotsOf(manifest).map(({ id }) => conversation(id).turns.length));

export const designOf = (baseline: RunSource, candidate: Pick<RunSource, "manifest">): string =>
  hashOf([baseline.manifest.startedAt, baseline.manifest.inputs, turnsIn(baseline), candidate.manifest.repeats]);

export function readLook(folder: string): Look | undefined {
  const file = join(folder, LOOKS_FILE);
  return existsSync(file) ? checked<Look>(readDocument(file), SHAPE, "the record of the stages") : undefined;
}

/** Without one, the record is removed. */
export function writeLook(folder: string, look: Look | undefined): void {
  const file = join(folder, LOOKS_FILE);
  if (look) writeWhole(file, `${JSON.stringify({ formatVersion: FORMAT_VERSION, ...look })}\n`);
  else onFile(file, () => rmSync(file, { force: true }));
}
