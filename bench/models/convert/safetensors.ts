import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { BenchError, messageOf } from "../../core/errors.js";
import { onFile } from "../../core/files.js";
import { halfToFloat } from "./floats.js";

export interface StoredTensor {
  name: string;
  shape: number[];
  /** `count` weights, starting at weight `first`. */
  read(first: number, count: number): Float32Array;
}

interface HeaderEntry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

export const SINGLE_FILE = "model.safetensors";
export const SHARD_INDEX = "model.safetensors.index.json";
export const CONVERT_ELSEWHERE = "Convert it with llama.cpp's convert_hf_to_gguf.py and give --model the .gguf file.";

const LONGEST_HEADER = 100e6;
const WEIGHT_BYTES: Record<string, number> = { F32: 4, F16: 2, BF16: 2 };

export function readModelJson<Shape>(folder: string, name: string): Shape {
  const file = join(folder, name);
  const text = onFile(file, () => readFileSync(file, "utf8"));
  try {
    return JSON.parse(text) ?? {};
  } catch (error) {
    throw new BenchError(`not valid JSON (${messageOf(error)})`, "Save or download the model again.", { file });
  }
}

export function weightFiles(folder: string): string[] {
  if (!existsSync(join(folder, SHARD_INDEX))) return [SINGLE_FILE];
  const index = readModelJson<{ weight_map?: Record<string, string> }>(folder, SHARD_INDEX);
  return [...new Set(Object.values(index.weight_map ?? {}).map((shard) => basename(shard)))].sort();
}

function readBytes(file: string, position: number, length: number): ArrayBuffer {
  const bytes = new Uint8Array(length);
  const descriptor = onFile(file, () => openSync(file, "r"));
  try {
    readSync(descriptor, bytes, 0, length, position);
  } finally {
    closeSync(descriptor);
  }
  return bytes.buffer;
}

function toFloats(bytes: ArrayBuffer, dtype: string): Float32Array {
  if (dtype === "F32") return new Float32Array(bytes);
  const halves = new Uint16Array(bytes);
  const floats = new Float32Array(halves.length);
  const bits = new Uint32Array(floats.buffer);
  if (dtype === "BF16") for (let i = 0; i < halves.length; i++) bits[i] = (halves[i] ?? 0) << 16;
  else for (let i = 0; i < halves.length; i++) floats[i] = halfToFloat(halves[i] ?? 0);
  return floats;
}

function tensorsIn(file: string): StoredTensor[] {
  const damaged = new BenchError("not a complete safetensors file", "Save or download the model again.", { file });
  const headerLength = Number(new DataView(readBytes(file, 0, 8)).getBigUint64(0, true));
  if (headerLength > LONGEST_HEADER) throw damaged;
  let header: Record<string, HeaderEntry>;
  try {
    header = JSON.parse(Buffer.from(readBytes(file, 8, headerLength)).toString());
  } catch {
    throw damaged;
  }
  const dataStart = 8 + headerLength;
  const { size } = statSync(file);
  return Object.entries(header)
    .filter(([name]) => name !== "__metadata__" && !name.endsWith("position_ids"))
    .map(([name, { dtype, shape, data_offsets: offsets }]) => {
      const width = WEIGHT_BYTES[dtype];
      if (!width) throw new BenchError(`${name} is stored as ${dtype}, not as floats`, CONVERT_ELSEWHERE, { file });
      if (dataStart + offsets[1] > size) throw damaged;
      const read = (first: number, count: number): Float32Array =>
        toFloats(readBytes(file, dataStart + offsets[0] + first * width, count * width), dtype);
      return { name, shape, read };
    });
}

/** Reads only the headers; weights are read on demand. */
export function storedTensors(folder: string): StoredTensor[] {
  return weightFiles(folder).flatMap((name) => tensorsIn(join(folder, name)));
}
