import { printable } from "../bench/core/printable.js";
import type { Report } from "../bench/studies/report.js";
import { headline } from "./sections/headline.js";
import { outlineOf } from "./sections/outline.js";
import { type Cell, type Part, type Section, textOf } from "./sections/section.js";
import { answerSections } from "./sections/summary.js";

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

/** For a pull request: the verdict and the tests, with the rest folded away. */
export function renderMarkdown(report: Report): string {
  const { subject, results, further, trust, warnings } = outlineOf(report);
  return `${[
    `## driftbench: ${escaped(headline(report).text)}`,
    ...[...answerSections(report), ...results, ...warnings].flatMap(blocks),
    "<details><summary>Details, validation and controls</summary>",
    ...[...subject, ...further, ...trust].flatMap(blocks),
    "</details>",
  ].join("\n\n")}\n`;
}
