import { constants, copyFileSync, lstatSync } from "node:fs";
import { BenchError } from "../core/errors.js";
import { onFile } from "../core/files.js";
import { slotsOf } from "../core/run.js";
import { readBytes } from "../importers/read-text.js";
import { baselineBytes, type RunSource, readBaselineFile } from "./baseline-file.js";

export interface FormerBaseline {
  /** Where the file is now. */
  keptAs: string;
  /** Absent if the file was damaged, or no baseline. */
  run?: { startedAt: string; suite: string; model: string; conversations: number };
}

/** With the bytes that its run would give today, which another release may have packed otherwise. */
function opened(file: string): { source: RunSource; bytes: Buffer } | undefined {
  try {
    const source = readBaselineFile(file);
    return { source, bytes: baselineBytes(source) };
  } catch (error) {
    if (error instanceof BenchError) return undefined;
    throw error;
  }
}

function copyBeside(file: string): string {
  const bytes = readBytes(file);
  for (let count = 1; ; count++) {
    const copy = file.replace(/(?:\.json)?\.gz$/i, `.former-${count}$&`);
    const there = onFile(copy, () => lstatSync(copy, { throwIfNoEntry: false }));
    if (!there) onFile(copy, () => copyFileSync(file, copy, constants.COPYFILE_EXCL));
    if (!there || (there.isFile() && there.size === bytes.length && readBytes(copy).equals(bytes))) return copy;
  }
}

/** Copies the file to a free name beside it, unless it holds the same as what is to replace it. */
export function keepFormerBaseline(file: string, replacement: Buffer): FormerBaseline | undefined {
  const former = opened(file);
  if (former?.bytes.equals(replacement)) return undefined;
  const keptAs = copyBeside(file);
  if (!former) return { keptAs };
  const { manifest } = former.source;
  const { startedAt, suite, inputs } = manifest;
  return { keptAs, run: { startedAt, suite, model: inputs.model.name, conversations: slotsOf(manifest).length } };
}
