import type { Cell, Part, Section, Target } from "./section.js";

/** What the two runs of one comparison are called among several versions. */
export interface SideNames {
  baseline: string;
  candidate: string;
}

export function namedTarget(target: Target, { baseline, candidate }: SideNames): Target {
  return target.side === "baseline" ? { ...target, side: baseline, beside: candidate } : { ...target, side: candidate };
}

function namedPart(part: Part, names: SideNames): Part {
  const named = (cell: Cell): Cell =>
    typeof cell !== "string" && cell.target ? { ...cell, target: namedTarget(cell.target, names) } : cell;
  if (part.kind === "pairs") return { ...part, rows: part.rows.map((target) => namedTarget(target, names)) };
  if (part.kind === "facts")
    return { ...part, rows: part.rows.map(([label, cell]): [string, Cell] => [label, named(cell)]) };
  return part.kind === "lines" || part.kind === "table"
    ? { ...part, rows: part.rows.map((row) => row.map(named)) }
    : part;
}

/** A section on one comparison, under its candidate's name and with links to that candidate. */
export function namedSection(section: Section, names: SideNames): Section {
  return {
    ...section,
    title: `${names.candidate}: ${section.title}`,
    parts: section.parts.map((part) => namedPart(part, names)),
  };
}
