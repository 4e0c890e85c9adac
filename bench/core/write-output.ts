import { closeSync, constants, openSync, writeSync } from "node:fs";
import { type Destination, destinationOf, isStream } from "./destination.js";
import { codeOf } from "./errors.js";
import { onFile, writeWhole } from "./files.js";

const PIPE_PAUSE_MS = 5;

function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(descriptor, bytes, done);
    } catch (error) {
      // A reader such as `head` has all that it wants, and the verdict still decides the exit code.
      if (codeOf(error) === "EPIPE") return;
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PIPE_PAUSE_MS);
    }
  }
}

function writeInto({ path, descriptor }: Destination, bytes: Uint8Array): void {
  const open = descriptor ?? openSync(path, constants.O_WRONLY);
  try {
    writeAll(open, bytes);
  } finally {
    if (descriptor === undefined) closeSync(open);
  }
}

/** For a path that the user chose. A link stays and its target is written; a pipe or device is written into. */
export function writeOutput(file: string, data: string | Uint8Array): void {
  const destination = destinationOf(file);
  if (isStream(destination)) onFile(file, () => writeInto(destination, Buffer.from(data)));
  else writeWhole(destination.path, data);
}
