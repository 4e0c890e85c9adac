import { closeSync, openSync, writeFileSync } from "node:fs";
import { BLOCK_WEIGHTS, blockBytes, Q8_0, type Quantisation, quantised } from "./quantise.js";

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

export const TOKEN_TYPE = { normal: 1, unknown: 2, control: 3, userDefined: 4, unused: 5 } as const;

const VERSION = 3;
const ALIGNMENT = 32;
const VALUE_TYPE = { byte: 0, uint: 4, int: 5, float: 6, boolean: 7, string: 8, array: 9 };
const F32_TENSOR = 0;
const VOCABULARY_TENSORS = ["token_embd.weight", "output.weight"];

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

/** Norms and biases stay F32, as do rows that do not divide into blocks. The vocabulary suffers most, and keeps 8 bits. */
function quantisationOf({ name, shape, exact }: Tensor, wanted: Quantisation): Quantisation | undefined {
  if (exact || shape.length < 2 || (shape.at(-1) ?? 1) % BLOCK_WEIGHTS !== 0) return undefined;
  return VOCABULARY_TENSORS.includes(name) ? Q8_0 : wanted;
}

function byteLength({ shape }: Tensor, quantisation: Quantisation | undefined): number {
  const weights = shape.reduce((product, size) => product * size, 1);
  return quantisation ? (weights / BLOCK_WEIGHTS) * blockBytes(quantisation) : weights * 4;
}

function header({ metadata, tensors }: GgufContent, wanted: Quantisation): Buffer {
  // The order of the keys is part of a model's digest.
  const entries = Object.entries(metadata).toSpliced(
    1,
    0,
    ["general.file_type", { uint: wanted.fileType }],
    ["general.quantization_version", { uint: 2 }],
  );
  const parts = [Buffer.from("GGUF"), uint32(VERSION), uint64(tensors.length), uint64(entries.length)];
  for (const [key, value] of entries) parts.push(text(key), ...encoded(value));
  let offset = 0;
  for (const tensor of tensors) {
    parts.push(text(tensor.name), uint32(tensor.shape.length), ...tensor.shape.toReversed().map(uint64));
    const quantisation = quantisationOf(tensor, wanted);
    const length = byteLength(tensor, quantisation);
    parts.push(uint32(quantisation?.tensorType ?? F32_TENSOR), uint64(offset));
    offset += length + paddingAfter(length);
  }
  const table = Buffer.concat(parts);
  return Buffer.concat([table, Buffer.alloc(paddingAfter(table.length))]);
}

export function writeGguf(file: string, content: GgufContent, wanted: Quantisation): void {
  const descriptor = openSync(file, "w");
  try {
    writeFileSync(descriptor, header(content, wanted));
    for (const tensor of content.tensors) {
      const quantisation = quantisationOf(tensor, wanted);
      for (const piece of tensor.pieces()) {
        writeFileSync(descriptor, quantisation ? quantised(piece, quantisation) : bytesOf(piece));
      }
      writeFileSync(descriptor, Buffer.alloc(paddingAfter(byteLength(tensor, quantisation))));
    }
  } finally {
    closeSync(descriptor);
  }
}
