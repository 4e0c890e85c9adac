import type { Difference } from "../../bench/compare/comparison.js";
import type { Rate } from "../../bench/core/report.js";
import { percent } from "../../bench/core/text.js";

export function signed(value: number, digits: number = 1): string {
  const size = Math.abs(value).toFixed(digits);
  return `${Number(size) === 0 ? "" : value > 0 ? "+" : "-"}${size}`;
}

/** `scale` is 100 for percentage points. */
export function signedRange(
  interval: readonly [number, number] | null,
  scale: number = 100,
  digits: number = 1,
): string {
  return interval ? `${signed(scale * interval[0], digits)} to ${signed(scale * interval[1], digits)}` : "-";
}

export function rateText(rate: number | null, digits: number = 1): string {
  return rate === null ? "-" : percent(rate, digits);
}

export function intervalText({ interval, checked }: Pick<Rate, "interval" | "checked">): string {
  if (checked === 0) return "-";
  return interval ? `${(100 * interval[0]).toFixed(1)}-${percent(interval[1])}` : "needs 2 conversations";
}

export function pText(p: number | null): string {
  if (p === null) return "-";
  return p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`;
}

export function shortened(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest - 1).replace(/[\uD800-\uDBFF]$/, "")}…` : text;
}

export const quoted = (text: string, longest: number = 110): string => `"${shortened(text, longest)}"`;

export const DIFFERENCE_HEADER = ["baseline", "candidate", "change", "95% interval"];

export function differenceCells(
  { baseline, candidate, difference, interval }: Difference,
  share: boolean = true,
  digits: number = 1,
): string[] {
  const value = (one: number | null): string => (share ? rateText(one) : (one?.toFixed(digits) ?? "-"));
  const scale = share ? 100 : 1;
  return [
    value(baseline),
    value(candidate),
    difference === null ? "-" : signed(scale * difference, digits),
    signedRange(interval, scale, digits),
  ];
}
