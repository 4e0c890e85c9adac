import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { isatty } from "node:tty";
import { refuseIfClaimed } from "../core/claims.js";
import { BenchError, codeOf } from "../core/errors.js";
import { onFile } from "../core/files.js";
import { formatBytes } from "../core/progress.js";
import { decodeText, encodingOf } from "./decode-text.js";

/** For a file that is parsed whole, and for one line of a file that is streamed. */
export const LARGEST_TEXT_BYTES = 256e6;
export const STANDARD_INPUT = "-";
const CHUNK_BYTES = 1 << 20;
const NEWLINE = 0x0a;

function tooLarge(file: string): BenchError {
  const cause = `over ${formatBytes(LARGEST_TEXT_BYTES)} in one piece`;
  return new BenchError(cause, "Split it, or write one transcript a line as JSON Lines.", { file });
}

export function readBytes(file: string): Buffer {
  refuseIfClaimed(file);
  if (onFile(file, () => statSync(file)).size > LARGEST_TEXT_BYTES) throw tooLarge(file);
  return onFile(file, () => readFileSync(file));
}

export function readText(file: string): string {
  return decodeText(readBytes(file), file);
}

/** What errors call the path. */
export function shownName(path: string): string {
  return path === STANDARD_INPUT ? "standard input" : path;
}

/** A full chunk unless the input ends, although a pipe hands over little at a time. */
function readChunk(descriptor: number): Buffer {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let filled = 0;
  for (let read = -1; read !== 0 && filled < CHUNK_BYTES; ) {
    try {
      read = readSync(descriptor, buffer, filled, CHUNK_BYTES - filled, null);
      filled += read;
    } catch (error) {
      // Windows reports the end of a pipe as an error, and a non-blocking pipe a slow writer.
      if (codeOf(error) === "EOF") break;
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
  return buffer.subarray(0, filled);
}

/** The text in blocks of whole lines, read once so that a pipe works too. UTF-16 comes as one block. */
export function* readBlocks(path: string): Generator<string, void> {
  const file = shownName(path);
  const piped = path === STANDARD_INPUT;
  refuseIfClaimed(path);
  if (piped && isatty(0)) throw new BenchError("nothing is piped in", "Pipe a log in, or name a file.", { file });
  const descriptor = piped ? 0 : onFile(file, () => openSync(path, "r"));
  try {
    let pending: Buffer[] = [];
    let wide: boolean | undefined;
    for (;;) {
      const chunk = onFile(file, () => readChunk(descriptor));
      if (chunk.length < CHUNK_BYTES) return yield decodeText(Buffer.concat([...pending, chunk]), file);
      wide ??= encodingOf(chunk, file).startsWith("utf-16");
      const end = wide ? 0 : chunk.lastIndexOf(NEWLINE) + 1;
      if (end > 0) {
        yield decodeText(Buffer.concat([...pending, chunk.subarray(0, end)]), file);
        pending = [];
      }
      if (pending.push(chunk.subarray(end)) * CHUNK_BYTES > LARGEST_TEXT_BYTES) throw tooLarge(file);
    }
  } finally {
    if (!piped) closeSync(descriptor);
  }
}

export function* linesOf(blocks: Iterable<string>): Generator<string> {
  for (const block of blocks) yield* block.replace(/\n$/, "").split("\n");
}

export function wholeText(blocks: Iterable<string>, file: string): string {
  let text = "";
  for (const block of blocks) {
    text += block;
    if (text.length > LARGEST_TEXT_BYTES) throw tooLarge(file);
  }
  return text;
}
