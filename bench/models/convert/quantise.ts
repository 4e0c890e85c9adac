import { floatToHalf } from "./floats.js";

export const BLOCK_WEIGHTS = 32;

/** A way to store blocks of 32 weights: a half-float scale, then the weights as small whole numbers. */
export interface Quantisation {
  bits: number;
  /** The numbers by which GGUF knows it. */
  tensorType: number;
  fileType: number;
  /** Writes the whole numbers and returns the scale. `extreme` is the weight furthest from zero. */
  pack(block: Float32Array, extreme: number, bytes: Uint8Array): number;
}

export const Q8_0: Quantisation = {
  bits: 8,
  tensorType: 8,
  fileType: 7,
  pack(block, extreme, bytes) {
    const inverse = extreme === 0 ? 0 : 127 / Math.abs(extreme);
    for (let i = 0; i < BLOCK_WEIGHTS; i++) bytes[i] = Math.round((block[i] ?? 0) * inverse);
    return Math.abs(extreme) / 127;
  },
};

/** Steps run from -8 to 7, and the extreme gets the -8. Each byte holds one weight from each half of the block. */
export const Q4_0: Quantisation = {
  bits: 4,
  tensorType: 2,
  fileType: 2,
  pack(block, extreme, bytes) {
    const inverse = extreme === 0 ? 0 : -8 / extreme;
    const step = (i: number): number => Math.min(15, Math.round((block[i] ?? 0) * inverse) + 8);
    for (let i = 0; i < bytes.length; i++) bytes[i] = step(i) | (step(i + bytes.length) << 4);
    return extreme / -8;
  },
};

export const blockBytes = ({ bits }: Quantisation): number => 2 + (BLOCK_WEIGHTS * bits) / 8;

export function quantised(weights: Float32Array, quantisation: Quantisation): Uint8Array {
  const size = blockBytes(quantisation);
  const bytes = new Uint8Array((weights.length / BLOCK_WEIGHTS) * size);
  for (let from = 0, to = 0; from < weights.length; from += BLOCK_WEIGHTS, to += size) {
    const block = weights.subarray(from, from + BLOCK_WEIGHTS);
    let extreme = 0;
    for (const weight of block) if (Math.abs(weight) > Math.abs(extreme)) extreme = weight;
    const scale = floatToHalf(quantisation.pack(block, extreme, bytes.subarray(to + 2, to + size)));
    bytes[to] = scale & 255;
    bytes[to + 1] = scale >> 8;
  }
  return bytes;
}
