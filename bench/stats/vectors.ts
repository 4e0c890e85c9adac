export type Vector = ArrayLike<number>;

export function dot(a: Vector, b: Vector): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] ?? 0) * (b[i] ?? 0);
  return total;
}

/** 0 when either has no length. */
export function cosine(a: Vector, b: Vector): number {
  const lengths = Math.sqrt(dot(a, a) * dot(b, b));
  return lengths === 0 ? 0 : Math.max(-1, Math.min(1, dot(a, b) / lengths));
}

export function weightedSum(vectors: readonly Vector[], weightOf: (index: number) => number): Float32Array {
  const total = new Float32Array(vectors[0]?.length ?? 0);
  for (const [index, vector] of vectors.entries()) {
    const weight = weightOf(index);
    for (let i = 0; i < total.length; i++) total[i] = (total[i] ?? 0) + weight * (vector[i] ?? 0);
  }
  return total;
}

export function centroid(vectors: readonly Vector[]): Float32Array {
  return weightedSum(vectors, () => 1 / vectors.length);
}

export function unit(vector: Vector): Float32Array {
  return weightedSum([vector], () => 1 / (Math.sqrt(dot(vector, vector)) || 1));
}
