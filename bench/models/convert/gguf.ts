import { closeSync, openSync, writeFileSync } from "node:fs";
import { Q8_BLOCK_BYTES, Q8_BLOCK_WEIGHTS, quantiseQ8 } from "./floats.js";

export type MetadataValue =
  | string
  | boolean
  | { uint: number }
  | { float: number }
  | { strings: string[] }
  | { ints: number[] }
  | { floats: number[] }
  | { bytes: Buffer };

export type Metadata = Record<string, MetadataValue>;

export interface Tensor {
  name: string;
  /** Outermost dimension first, as safetensors has it. */
  shape: number[];
  /** Stays F32, because the engine adds it to others as it is. */
  exact?: boolean;
  /** The weights in order, in pieces of whole rows, so that no tensor has to fit in memory. */
  pieces(): Iterable<Float32Array>;
}

export interface GgufContent {
  metadata: Metadata;
  tensors: Tensor[];
}

/** Marks a file as 8-bit. */
export const Q8_FILE: Metadata = { "general.file_type": { uint: 7 }, "general.quantization_version": { uint: 2 } };
export const TOKEN_TYPE = { normal: 1, unknown: 2, control: 3, userDefined: 4, unused: 5 } as const;

const VERSION = 3;
const ALIGNMENT = 32;
const VALUE_TYPE = { byte: 0, uint: 4, int: 5, float: 6, boolean: 7, string: 8, array: 9 };
const TENSOR_TYPE = { f32: 0, q8: 8 };

const bytesOf = (values: Uint32Array | Int32Array | Float32Array | BigUint64Array): Buffer =>
  Buffer.from(values.buffer, values.byteOffset, values.byteLength);
const uint32 = (value: number): Buffer => bytesOf(Uint32Array.of(value));
const uint64 = (value: number): Buffer => bytesOf(BigUint64Array.of(BigInt(value)));
const text = (value: string): Buffer => Buffer.concat([uint64(Buffer.byteLength(value)), Buffer.from(value)]);
const paddingAfter = (length: number): number => (ALIGNMENT - (length % ALIGNMENT)) % ALIGNMENT;

function encoded(value: MetadataValue): Buffer[] {
  if (typeof value === "string") return [uint32(VALUE_TYPE.string), text(value)];
  if (typeof value === "boolean") return [uint32(VALUE_TYPE.boolean), Buffer.of(Number(value))];
  if ("uint" in value) return [uint32(VALUE_TYPE.uint), uint32(value.uint)];
  if ("float" in value) return [uint32(VALUE_TYPE.float), bytesOf(Float32Array.of(value.float))];
  const array = (type: number, length: number, items: Buffer): Buffer[] => [
    uint32(VALUE_TYPE.array),
    uint32(type),
    uint64(length),
    items,
  ];
  if ("strings" in value) return array(VALUE_TYPE.string, value.strings.length, Buffer.concat(value.strings.map(text)));
  if ("bytes" in value) return array(VALUE_TYPE.byte, value.bytes.length, value.bytes);
  if ("floats" in value) return array(VALUE_TYPE.float, value.floats.length, bytesOf(Float32Array.from(value.floats)));
  return array(VALUE_TYPE.int, value.ints.length, bytesOf(Int32Array.from(value.ints)));
}

/** Norms and biases stay F32, as do rows that do not divide into blocks. */
function isQuantised({ shape, exact }: Tensor): boolean {
  return !exact && shape.length > 1 && (shape.at(-1) ?? 1) % Q8_BLOCK_WEIGHTS === 0;
}

function byteLength(tensor: Tensor): number {
  const weights = tensor.shape.reduce((product, size) => product * size, 1);
  return isQuantised(tensor) ? (weights / Q8_BLOCK_WEIGHTS) * Q8_BLOCK_BYTES : weights * 4;
}

function header({ metadata, tensors }: GgufContent): Buffer {
  const entries = Object.entries(metadata);
  const parts = [Buffer.from("GGUF"), uint32(VERSION), uint64(tensors.length), uint64(entries.length)];
  for (const [key, value] of entries) parts.push(text(key), ...encoded(value));
  let offset = 0;
  for (const tensor of tensors) {
    parts.push(text(tensor.name), uint32(tensor.shape.length), ...tensor.shape.toReversed().map(uint64));
    parts.push(uint32(isQuantised(tensor) ? TENSOR_TYPE.q8 : TENSOR_TYPE.f32), uint64(offset));
    offset += byteLength(tensor) + paddingAfter(byteLength(tensor));
  }
  const table = Buffer.concat(parts);
  return Buffer.concat([table, Buffer.alloc(paddingAfter(table.length))]);
}

export function writeGguf(file: string, content: GgufContent): void {
  const descriptor = openSync(file, "w");
  try {
    writeFileSync(descriptor, header(content));
    for (const tensor of content.tensors) {
      for (const piece of tensor.pieces()) {
        writeFileSync(descriptor, isQuantised(tensor) ? quantiseQ8(piece) : bytesOf(piece));
      }
      writeFileSync(descriptor, Buffer.alloc(paddingAfter(byteLength(tensor))));
    }
  } finally {
    closeSync(descriptor);
  }
}
