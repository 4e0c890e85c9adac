import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { BenchError } from "../core/errors.js";
import { onFile } from "../core/files.js";
import { formatBytes } from "../core/progress.js";

/** For a file that is parsed whole, and for one line of a file that is streamed. */
export const LARGEST_TEXT_BYTES = 256e6;
const CHUNK_BYTES = 1 << 20;
const NEWLINE = 0x0a;
const UTF8 = new TextDecoder("utf-8", { fatal: true });

function wideEncoding(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? "utf-16be" : undefined;
}

function decodeNarrow(bytes: Uint8Array, file: string): string {
  try {
    return UTF8.decode(bytes);
  } catch {
    // Whole UTF-8 letters beside broken bytes mean damage, and reading them as Windows-1252 would garble them.
    if (/[À-ɏ‐-…\u{1F300}-\u{1FAFF}]/u.test(new TextDecoder().decode(bytes))) {
      throw new BenchError("the text mixes encodings or is cut inside a letter", "Save it as UTF-8.", { file });
    }
    // Without `stream`, some Node releases decode this as Latin-1 and lose the euro sign and quotation marks.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, to text with `\n` line ends. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const wide = wideEncoding(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes, file);
  if (text.includes("\0")) throw new BenchError("this is not a text file", "Save it as UTF-8 text.", { file });
  return text.replace(/\r\n?/g, "\n");
}

function tooLarge(file: string): BenchError {
  const cause = `over ${formatBytes(LARGEST_TEXT_BYTES)} in one piece`;
  return new BenchError(cause, "Split it, or write one transcript a line as JSON Lines.", { file });
}

export function readBytes(file: string): Buffer {
  if (onFile(file, () => statSync(file)).size > LARGEST_TEXT_BYTES) throw tooLarge(file);
  return onFile(file, () => readFileSync(file));
}

export function readText(file: string): string {
  return decodeText(readBytes(file), file);
}

/** The lines of a file, holding one chunk at a time. UTF-16 is read whole. */
export function* readLines(file: string): Generator<string> {
  const descriptor = onFile(file, () => openSync(file, "r"));
  try {
    let pending: Buffer[] = [];
    for (let first = true; ; first = false) {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      const chunk = buffer.subarray(
        0,
        onFile(file, () => readSync(descriptor, buffer)),
      );
      if (first && wideEncoding(chunk)) return yield* readText(file).split("\n");
      const end = chunk.lastIndexOf(NEWLINE) + 1;
      if (end === 0 && chunk.length > 0) {
        if (pending.push(chunk) * CHUNK_BYTES > LARGEST_TEXT_BYTES) throw tooLarge(file);
        continue;
      }
      const lines = decodeText(Buffer.concat([...pending, chunk.subarray(0, end)]), file).split("\n");
      if (chunk.length === 0) return yield* lines;
      yield* lines.slice(0, -1);
      pending = [chunk.subarray(end)];
    }
  } finally {
    closeSync(descriptor);
  }
}
