import { Chalk, supportsColor } from "chalk";
import type { VersionComparison } from "../bench/compare/versions.js";
import { printable } from "../bench/core/printable.js";
import type { Report, ValidationReport } from "../bench/studies/report.js";
import { type Headline, headline } from "./sections/headline.js";
import { outlineOf, requestedSections } from "./sections/outline.js";
import { findingSections } from "./sections/run.js";
import {
  type Cell,
  lines,
  type Part,
  type Section,
  section,
  type Tone,
  textOf,
  toned,
  warningSection,
} from "./sections/section.js";
import { answerSections, summarySections } from "./sections/summary.js";
import { validationHeadline, validationSections } from "./sections/validation.js";
import { candidateDetails, versionFindings, versionSections, versionsHeadline } from "./sections/versions.js";

const paint = new Chalk({ level: process.env.NO_COLOR || !supportsColor ? 0 : supportsColor.level });
const TONES: Record<Tone, (text: string) => string> = {
  good: paint.green,
  warn: paint.yellow,
  bad: paint.red,
  dim: paint.dim,
  strong: paint.bold,
};

const plain = (cell: Cell): string => printable(textOf(cell));
const painted = (cell: Cell): string =>
  typeof cell !== "string" && cell.tone ? TONES[cell.tone](plain(cell)) : plain(cell);

function aligned(rows: readonly (readonly Cell[])[], columns: number, alignment: string): string[] {
  const runsOn = (row: readonly Cell[], column: number): boolean => row.length < columns && column === row.length - 1;
  const widths = Array.from({ length: columns }, (_, column) =>
    rows.reduce((most, row) => Math.max(most, runsOn(row, column) ? 0 : plain(row[column] ?? "").length), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => {
        const padding = " ".repeat(runsOn(row, column) ? 0 : (widths[column] ?? 0) - plain(cell).length);
        return alignment[column] === "l" ? painted(cell) + padding : padding + painted(cell);
      })
      .join("  "),
  );
}

function partLines(part: Part): string[] {
  switch (part.kind) {
    case "table":
      return aligned([part.header.map((name) => toned("dim", name)), ...part.rows], part.header.length, part.alignment);
    case "facts":
      return aligned(
        part.rows.map(([label, value]) => [toned("dim", label), value]),
        2,
        "ll",
      );
    case "lines":
      return part.rows.map((row) => row.map(painted).join(" "));
    case "charts":
    case "pairs":
    case "folded":
      return [];
  }
}

/** The verdict comes last, where the eye is when a command ends. */
export function renderSections(sections: readonly Section[], verdict?: Headline): string {
  const blocks = sections
    .filter(({ detail }) => !detail)
    .map(({ title, about, parts }) =>
      [
        `${paint.bold(printable(title))}${about ? paint.dim(`  ${printable(about)}`) : ""}`,
        ...parts.flatMap(partLines).map((line) => `  ${line}`.trimEnd()),
      ].join("\n"),
    );
  return [...blocks, ...(verdict ? [paint.bold(painted(verdict))] : [])].join("\n\n");
}

const led = (verdict: Headline, rest: string): string => `${paint.bold(painted(verdict))}\n\n${rest}`;

/** About one screen, and beyond that only what a flag or a suite asked for. */
export function renderSummary(report: Report, allFindings: boolean = false): string {
  const { answer, next } = summarySections(report);
  const asked = [
    ...requestedSections(report),
    ...findingSections(allFindings ? report : { ...report, findings: [] }, allFindings),
  ];
  return led(headline(report), renderSections([...answer, ...asked, ...warningSection(report.warnings), ...next]));
}

/** Every table. It is too long to keep its top in view, so the verdict ends it too. */
export function renderReport(report: Report, allFindings: boolean = false): string {
  const { subject, trust, results, further, warnings } = outlineOf(report, allFindings);
  const written = section("Written", "", lines(report.files ?? []));
  const sections = [...answerSections(report), ...subject, ...trust, ...results, ...further, ...warnings, ...written];
  return led(headline(report), renderSections(sections, headline(report)));
}

/** The table is too long to keep its top in view, so the verdicts end it too. */
export function renderVersions(
  versions: VersionComparison,
  { verbose, allFindings }: { verbose?: boolean; allFindings?: boolean } = {},
): string {
  const sections = [
    ...versionSections(versions),
    ...(verbose ? candidateDetails(versions) : []),
    ...versionFindings(versions, allFindings),
    ...section("Written", verbose ? "" : "--verbose prints each candidate's tests", lines(versions.files ?? [])),
  ];
  return led(versionsHeadline(versions), renderSections(sections, versionsHeadline(versions)));
}

export function renderValidation(report: ValidationReport): string {
  return renderSections(validationSections(report), validationHeadline(report));
}
