import { stringify } from "csv-stringify/sync";
import { isComparison } from "../bench/compare/comparison.js";
import type { VersionComparison } from "../bench/compare/versions.js";
import { printable } from "../bench/core/printable.js";
import type { Report } from "../bench/studies/report.js";

const COLUMNS = ["run", "transcript", "language", "turn", "message", "detector", "kind", "quote", "reason", "rule"];

/** A spreadsheet runs a cell that starts with one of these, and some split a cell at a semicolon first. */
const inert = (text: string): string => printable(text).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");

/** One row for each finding. The byte-order mark makes spreadsheets read it as UTF-8. */
function findingsCsv(sides: readonly [run: string, report: Report][]): string {
  const rows = sides.flatMap(([run, { findings }]) => findings.map((finding) => ({ run, ...finding })));
  return stringify(rows, {
    header: true,
    columns: COLUMNS,
    bom: true,
    quoted_string: true,
    record_delimiter: "windows",
    cast: { string: inert },
  });
}

export function renderCsv(report: Report): string {
  if (!isComparison(report)) return findingsCsv([[report.run?.folder ?? "", report]]);
  return findingsCsv([
    ["baseline", report.baseline],
    ["candidate", report],
  ]);
}

export function renderVersionsCsv({ baseline, candidates }: VersionComparison): string {
  return findingsCsv([baseline, ...candidates].map(({ name, report }) => [name, report]));
}
