/** Distinct positions, and their values. */
export interface SparseVector {
  positions: Int32Array;
  values: Float32Array;
}

const SWEEPS = 30;

export function sparseDot({ positions, values }: SparseVector, weights: Float64Array): number {
  let total = 0;
  for (let i = 0; i < positions.length; i++) total += (values[i] ?? 0) * (weights[positions[i] ?? 0] ?? 0);
  return total;
}

/**
 * The weights that bring every row's product nearest to 1, with `penalty` on their squared length.
 * Coordinate descent on the dual needs no matrix, so the width costs nothing.
 */
export function ridgeWeights(rows: readonly SparseVector[], width: number, penalty: number): Float64Array {
  const weights = new Float64Array(width);
  const fitted = rows.map((row) => ({
    row,
    share: 0,
    curvature: row.values.reduce((total, value) => total + value * value, penalty),
  }));
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (const one of fitted) {
      const { positions, values } = one.row;
      const step = (1 - sparseDot(one.row, weights) - penalty * one.share) / one.curvature;
      one.share += step;
      for (let i = 0; i < positions.length; i++) {
        const position = positions[i] ?? 0;
        weights[position] = (weights[position] ?? 0) + step * (values[i] ?? 0);
      }
    }
  return weights;
}
