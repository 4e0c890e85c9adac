import { groupBy } from "../../bench/core/collections.js";
import { sum } from "../../bench/stats/summary.js";
import type { RankingCheck } from "../../bench/validate/ranking.js";
import { lines, type Section, section, table, toned } from "./section.js";

const nameOf = ({ instrument, mode }: RankingCheck): string => [instrument, mode].filter(Boolean).join(", ");

export function rankingSection(checks: readonly RankingCheck[] = []): Section[] {
  const rows = [...groupBy(checks, (check) => `${nameOf(check)}\t${check.language}`)].map(([label, own]) => {
    const passed = own.filter(({ status }) => status === "validated").length;
    const status = own[0]?.signal ? `${passed} of ${own.length} signals validated` : passed ? "validated" : "withheld";
    const near = own[0]?.nearMisses;
    return [
      ...label.split("\t"),
      `${sum(own.map(({ right }) => right))}/${sum(own.map(({ pairs }) => pairs))}`,
      toned(
        passed === own.length ? "good" : "warn",
        near ? `${status}; on near misses ${near.right}/${near.pairs}` : status,
      ),
    ];
  });
  const reasons = checks.flatMap((check) =>
    check.reason
      ? toned("dim", `${[nameOf(check), check.signal, check.language].filter(Boolean).join(", ")}: ${check.reason}`)
      : [],
  );
  return section(
    "Validation of scorers",
    "held-out pairs of known order",
    table(["scorer", "lang", "ranked right", "status"], rows, "llrl"),
    lines(reasons),
  );
}
