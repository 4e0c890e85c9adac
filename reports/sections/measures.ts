import type { Comparison } from "../../bench/compare/comparison.js";
import { signedRange } from "./format.js";
import { type Section, section, table, toned } from "./section.js";

export function measureSection({ measures }: Comparison): Section[] {
  const shown = (value: number | null): string => value?.toFixed(2) ?? "-";
  const rows = measures.map(({ id, pairs, baseline, candidate, interval, beyondNoise, regression }) => [
    id,
    `${pairs}`,
    shown(baseline),
    shown(candidate),
    signedRange(interval, 1, 2),
    regression ? toned("bad", "regression") : toned("warn", beyondNoise ? "beyond noise" : ""),
  ]);
  return section(
    "Probes, drift and signals",
    "a signal gates only where the config names it",
    table(["measure", "pairs", "baseline", "candidate", "difference", ""], rows, "lrrrll"),
  );
}
