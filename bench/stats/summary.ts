export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** 0 for no values. */
export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

/** Null for no values. */
export function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted.length === 0 ? null : mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
}

/** Of a sample; 0 for fewer than two values. */
export function standardDeviation(values: readonly number[]): number {
  const centre = mean(values);
  return values.length < 2 ? 0 : Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

/** Least squares. Undefined when all points share one x. */
export function slope(points: readonly { x: number; y: number }[]): number | undefined {
  const [meanX, meanY] = [mean(points.map(({ x }) => x)), mean(points.map(({ y }) => y))];
  const spread = sum(points.map(({ x }) => (x - meanX) ** 2));
  return spread === 0 ? undefined : sum(points.map(({ x, y }) => (x - meanX) * (y - meanY))) / spread;
}

/** Pearson's. Null for under three points, or when either side never moves. */
export function correlation(pairs: readonly (readonly [number, number])[]): number | null {
  const [xs, ys] = [pairs.map(([x]) => x), pairs.map(([, y]) => y)];
  const [spreadX, spreadY] = [standardDeviation(xs), standardDeviation(ys)];
  if (pairs.length < 3 || spreadX < 1e-9 || spreadY < 1e-9) return null;
  return ((slope(pairs.map(([x, y]) => ({ x, y }))) ?? 0) * spreadX) / spreadY;
}
