export const Q8_BLOCK_WEIGHTS = 32;
export const Q8_BLOCK_BYTES = 34;

const SMALLEST_HALF = 2 ** -24;

export function halfToFloat(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  if (exponent === 31) return Number.NaN;
  const magnitude = exponent === 0 ? fraction * SMALLEST_HALF : (1024 + fraction) * 2 ** (exponent - 25);
  return bits & 0x8000 ? -magnitude : magnitude;
}

/** For scales, which are finite and never negative. */
export function floatToHalf(value: number): number {
  if (value < 2 ** -14) return Math.round(value / SMALLEST_HALF);
  const exponent = Math.floor(Math.log2(value));
  // A fraction that rounds up to 1024 carries into the exponent, which is the right result.
  return Math.min(0x7bff, ((exponent + 15) << 10) + Math.round((value / 2 ** exponent - 1) * 1024));
}

/** Q8_0: per 32 weights a half-float scale, then 32 signed bytes. */
export function quantiseQ8(weights: Float32Array): Uint8Array {
  const blocks = weights.length / Q8_BLOCK_WEIGHTS;
  const bytes = new Uint8Array(blocks * Q8_BLOCK_BYTES);
  for (let block = 0; block < blocks; block++) {
    const from = block * Q8_BLOCK_WEIGHTS;
    const to = block * Q8_BLOCK_BYTES;
    let largest = 0;
    for (let i = 0; i < Q8_BLOCK_WEIGHTS; i++) largest = Math.max(largest, Math.abs(weights[from + i] ?? 0));
    const scale = floatToHalf(largest / 127);
    bytes[to] = scale & 255;
    bytes[to + 1] = scale >> 8;
    const inverse = largest > 0 ? 127 / largest : 0;
    for (let i = 0; i < Q8_BLOCK_WEIGHTS; i++) bytes[to + 2 + i] = Math.round((weights[from + i] ?? 0) * inverse);
  }
  return bytes;
}
