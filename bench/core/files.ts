import {
  closeSync,
  existsSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { BenchError, codeOf, messageOf } from "./errors.js";
import { unfinishedDuring } from "./loose-ends.js";

const FILE_FAULTS: Record<string, [cause: string, remedy: string]> = {
  ENOENT: ["no such file or folder", "Check the path."],
  EISDIR: ["this is a folder, not a file", "Name a file."],
  ENOTDIR: ["a part of this path is a file, not a folder", "Choose another path."],
  EEXIST: ["a file is in the way", "Choose another path."],
  EACCES: ["permission denied", "Change the permissions or choose another path."],
  EROFS: ["the file system is read-only", "Choose another path."],
  ENOSPC: ["the disk is full", "Free some space and run the same command again."],
};

export function fileError(error: unknown, file: string): BenchError {
  if (error instanceof BenchError) return error;
  const [cause, remedy] = FILE_FAULTS[codeOf(error) ?? ""] ?? [messageOf(error), "Check the path and the disk."];
  return new BenchError(cause, remedy, { file });
}

/** Runs a file operation, and turns a system error into one that names the file and a remedy. */
export function onFile<Result>(file: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw fileError(error, file);
  }
}

function takeOverRights(descriptor: number, { uid, gid, mode }: Stats): void {
  for (const change of [() => fchownSync(descriptor, uid, gid), () => fchmodSync(descriptor, mode & 0o777)]) {
    try {
      change();
    } catch {
      // Only root may give a file away, and some file systems have neither owners nor modes.
    }
  }
}

function writeDraft(draft: string, data: string | Uint8Array, flush: boolean, former?: Stats): void {
  mkdirSync(dirname(draft), { recursive: true });
  const descriptor = openSync(draft, "w", former && 0o600);
  try {
    if (former) takeOverRights(descriptor, former);
    writeFileSync(descriptor, data);
    if (flush) fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * The file is either as before or complete, whenever the process dies. With `flush`, also when the machine does.
 * It keeps its permissions. This is for the bench's own files: a path that the user chose goes through `writeOutput`.
 */
export function writeWhole(file: string, data: string | Uint8Array, flush: boolean = true): void {
  const draft = `${file}.${process.pid}.tmp`;
  onFile(file, () => {
    const former = existsSync(file) ? statSync(file) : undefined;
    try {
      unfinishedDuring(draft, () => {
        writeDraft(draft, data, flush, former);
        renameSync(draft, file);
      });
    } catch (error) {
      if (existsSync(draft)) rmSync(draft);
      throw error;
    }
  });
}

export const jsonLines = (values: readonly unknown[]): string =>
  values.map((value) => `${JSON.stringify(value)}\n`).join("");

/** A cache only saves time: an entry that cannot be read is computed, and one that cannot be written is dropped. */
export async function cachedJson<Value>(file: string, compute: () => Value | Promise<Value>): Promise<Value> {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    const value = await compute();
    try {
      writeWhole(file, JSON.stringify(value));
    } catch {}
    return value;
  }
}
