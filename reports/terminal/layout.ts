import { stripVTControlCharacters } from "node:util";
import { Chalk, type ChalkInstance, supportsColor } from "chalk";
import { printable } from "../../bench/core/printable.js";

export const paint: ChalkInstance = new Chalk({
  level: process.env.NO_COLOR || !supportsColor ? 0 : supportsColor.level,
});

const widthOf = (cell: string): number => stripVTControlCharacters(cell).length;

/** `alignment` has a letter for each column, `l` or `r`. A row shorter than the header runs on in its last cell. */
export function table(
  header: readonly string[],
  rows: readonly (readonly string[])[],
  alignment: string = "",
): string[] {
  const all = [header.map((cell) => paint.dim(cell)), ...rows];
  const runsOn = (row: readonly string[], column: number): boolean =>
    row.length < header.length && column === row.length - 1;
  const widths = header.map((_, column) =>
    all.reduce((most, row) => Math.max(most, runsOn(row, column) ? 0 : widthOf(row[column] ?? "")), 0),
  );
  return all.map((row) =>
    row
      .map((cell, column) => {
        const padding = " ".repeat(runsOn(row, column) ? 0 : (widths[column] ?? 0) - widthOf(cell));
        return (alignment[column] ?? "r") === "r" ? padding + cell : cell + padding;
      })
      .join("  ")
      .trimEnd(),
  );
}

/** Nothing at all when there are no lines. */
export function section(title: string, lines: readonly string[], about: string = ""): string[] {
  if (lines.length === 0) return [];
  return ["", `${paint.bold(title)}${about && paint.dim(`  ${about}`)}`, ...lines.map((line) => line && `  ${line}`)];
}

export function warningSection(warnings: readonly string[]): string[] {
  return section(
    "Warnings",
    warnings.map((warning) => `${paint.yellow("!")} ${printable(warning)}`),
  );
}

/** Labels in one column and their texts in the next. */
export function facts(rows: readonly (readonly [label: string, text: string])[]): string[] {
  const labels = rows.map(([label]) => printable(label));
  const width = Math.max(0, ...labels.map((label) => label.length));
  return rows.map(([, text], index) => `${paint.dim(labels[index]?.padEnd(width))}  ${printable(text)}`);
}
