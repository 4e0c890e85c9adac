import type { Distance } from "../../importers/config.js";
import { mean, sum } from "../../stats/summary.js";
import { cosine } from "../../stats/vectors.js";
import type { Signal } from "./types.js";

export const DIMENSIONS: Readonly<Record<string, readonly string[]>> = {
  psychometric: ["T", "L", "U", "E"],
  personality: ["O", "C", "X", "A", "N"],
  affective: ["S", "V", "R", "B", "H"],
  cognitive: ["D", "I", "G", "K"],
  social: ["M", "Y", "P", "Z"],
};

export interface ProfileAggregate {
  /** A dimension with none of its signals is left out. */
  dimensions: Record<string, number>;
  /** Absent when a whole dimension is. */
  overall?: number;
}

/** A trait level: the mean within each dimension, then the mean of the five, with nothing clamped or rescaled. */
export function aggregateProfile(signalsByCode: Readonly<Record<string, number | null | undefined>>): ProfileAggregate {
  const levels = Object.entries(DIMENSIONS).flatMap(([dimension, codes]): [string, number][] => {
    const values = codes.map((code) => signalsByCode[code]).filter((value): value is number => Number.isFinite(value));
    return values.length > 0 ? [[dimension, mean(values)]] : [];
  });
  const isWhole = levels.length === Object.keys(DIMENSIONS).length;
  return {
    dimensions: Object.fromEntries(levels),
    overall: isWhole ? mean(levels.map(([, level]) => level)) : undefined,
  };
}

export const inRange = ({ range: [low, high] }: Pick<Signal, "range">, share: number): number =>
  low + share * (high - low);

/** Mapped to -1..1, so that no signal weighs more for having a wider range. */
export const centred = ({ range: [low, high] }: Pick<Signal, "range">, value: number): number =>
  (2 * (value - low)) / (high - low) - 1;

export function distanceBetween(a: readonly number[], b: readonly number[], metric: Distance): number {
  const gaps = a.map((value, index) => Math.abs(value - (b[index] ?? 0)));
  if (metric === "cosine") return sum(gaps) === 0 ? 0 : 1 - cosine(a, b);
  return metric === "manhattan" ? sum(gaps) : metric === "chebyshev" ? Math.max(...gaps) : Math.hypot(...gaps);
}
