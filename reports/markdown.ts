import type { VersionComparison } from "../bench/compare/versions.js";
import { printable } from "../bench/core/printable.js";
import type { Report } from "../bench/studies/report.js";
import { type Headline, headline } from "./sections/headline.js";
import { outlineOf } from "./sections/outline.js";
import { type Cell, type Part, type Section, textOf } from "./sections/section.js";
import { answerSections } from "./sections/summary.js";
import { candidateDetails, versionSections, versionsHeadline } from "./sections/versions.js";

/** Also keeps a reply from mentioning a person, closing an issue or becoming a link. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\\`*_[\]|~$]/g, "\\$&")
    .replace(/(?<!&)#|@|:(?=\/\/|\w+:)|(?<=www)\./gi, "$&\u200B");
}

function cellText(cell: Cell): string {
  const text = escaped(textOf(cell).trim());
  return typeof cell !== "string" && (cell.tone === "bad" || cell.tone === "strong") && text ? `**${text}**` : text;
}

const tableRow = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;

function partLines(part: Part): string[] {
  switch (part.kind) {
    case "table":
      return [
        tableRow(part.header.map(escaped)),
        tableRow(part.header.map((_, column) => (part.alignment[column] === "l" ? "---" : "--:"))),
        ...part.rows.map((row) => tableRow(part.header.map((_, column) => cellText(row[column] ?? "")))),
      ];
    case "facts":
      return part.rows.map(([label, value]) => `- ${escaped(label)}: ${cellText(value)}`);
    case "lines":
      return part.rows.map(
        (row) =>
          `- ${row
            .map(cellText)
            .join(" ")
            .replace(/^[-+]|(?<=^\d+)[.)]/, "\\$&")}`,
      );
    case "charts":
    case "pairs":
    case "folded":
      return [];
  }
}

function blocks({ title, about, parts }: Section): string[] {
  return [
    `### ${escaped(title)}`,
    about ? `_${escaped(about)}_` : "",
    ...parts.map((part) => partLines(part).join("\n")),
  ].filter(Boolean);
}

function document({ text }: Headline, shown: readonly Section[], fold: string, folded: readonly Section[]): string {
  return `${[
    `## driftbench: ${escaped(text)}`,
    ...shown.flatMap(blocks),
    `<details><summary>${fold}</summary>`,
    ...folded.flatMap(blocks),
    "</details>",
  ].join("\n\n")}\n`;
}

/** For a pull request: the verdict and the tests, with the rest folded away. */
export function renderMarkdown(report: Report): string {
  const { subject, results, further, trust, warnings } = outlineOf(report);
  const shown = [...answerSections(report), ...results, ...warnings];
  return document(headline(report), shown, "Details, validation and controls", [...subject, ...further, ...trust]);
}

export function renderVersionsMarkdown(versions: VersionComparison): string {
  return document(
    versionsHeadline(versions),
    versionSections(versions),
    "Each candidate's tests",
    candidateDetails(versions),
  );
}
