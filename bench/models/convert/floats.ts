const SMALLEST_HALF = 2 ** -24;

export function halfToFloat(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  if (exponent === 31) return Number.NaN;
  const magnitude = exponent === 0 ? fraction * SMALLEST_HALF : (1024 + fraction) * 2 ** (exponent - 25);
  return bits & 0x8000 ? -magnitude : magnitude;
}

/** For scales, which are finite. */
export function floatToHalf(value: number): number {
  if (value < 0) return 0x8000 | floatToHalf(-value);
  if (value < 2 ** -14) return Math.round(value / SMALLEST_HALF);
  const exponent = Math.floor(Math.log2(value));
  // A fraction that rounds up to 1024 carries into the exponent, which is the right result.
  return Math.min(0x7bff, ((exponent + 15) << 10) + Math.round((value / 2 ** exponent - 1) * 1024));
}
