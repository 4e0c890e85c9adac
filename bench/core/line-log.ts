import { closeSync, fsync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { fileError, jsonLines, onFile } from "./files.js";

interface LineLog {
  append(value: unknown): void;
  close(): Promise<void>;
}

/** The first line creates the file. A failed flush is thrown by the next call. */
function lineLog(file: string): LineLog {
  let descriptor: number | undefined;
  let flushed: Promise<void> = Promise.resolve();
  let isFlushQueued = false;
  let fault: unknown;

  const queueFlush = (open: number): void => {
    // A flush that has not begun will take this line along.
    if (isFlushQueued) return;
    isFlushQueued = true;
    flushed = flushed.then(async () => {
      isFlushQueued = false;
      await promisify(fsync)(open).catch((error: unknown) => {
        fault ??= fileError(error, file);
      });
    });
  };

  return {
    append(value: unknown): void {
      if (fault) throw fault;
      onFile(file, () => {
        if (descriptor === undefined) {
          mkdirSync(dirname(file), { recursive: true });
          descriptor = openSync(file, "a");
        }
        writeFileSync(descriptor, jsonLines([value]));
        queueFlush(descriptor);
      });
    },
    async close(): Promise<void> {
      await flushed;
      onFile(file, () => {
        if (descriptor !== undefined) closeSync(descriptor);
      });
      if (fault) throw fault;
    },
  };
}

/**
 * Lets `work` append JSON lines. A line outlives the process once `append` returns; it is flushed to the disk
 * while the work goes on, and at the latest before this settles.
 */
export async function withLineLog<Result>(
  file: string,
  work: (append: LineLog["append"]) => Promise<Result>,
): Promise<Result> {
  const log = lineLog(file);
  try {
    return await work(log.append);
  } finally {
    await log.close();
  }
}
