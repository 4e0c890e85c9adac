import { rowFormat } from "./columns.js";
import { shareOfColumns } from "./config-format.js";
import type { LogFormat } from "./log-format.js";

const DELIMITERS = [",", ";", "\t", "|"];
/** A cell with one of LangChain's messages as JSON. */
const STORED_MESSAGE = /"type"+: ?"+(?:human|ai|system)"/;
/** Room for a title and notes above the header. */
export const HEADER_LINES = 30;

export interface TableHeader {
  /** From 0. */
  line: number;
  delimiter: string;
  cells: string[];
}

function splitLines(lines: readonly string[]): TableHeader[] {
  return lines.slice(0, HEADER_LINES).flatMap((text, line) =>
    (text.length < 10_000 ? DELIMITERS : [])
      .map((delimiter) => ({
        line,
        delimiter,
        cells: text.split(delimiter).map((cell) => cell.replaceAll('"', "").trim()),
      }))
      .filter(({ cells }) => cells.length > 1),
  );
}

function best(headers: readonly TableHeader[], scoreOf: (header: TableHeader) => number): TableHeader | undefined {
  return headers.filter((header) => scoreOf(header) > 0).sort((a, b) => scoreOf(b) - scoreOf(a))[0];
}

/** The line that has the config's columns, or else the first whose columns are known. */
export function findHeader(lines: readonly string[], format?: LogFormat): TableHeader | undefined {
  const headers = splitLines(lines);
  return (
    (format && best(headers, ({ cells }) => shareOfColumns(cells, format))) ??
    headers.find(
      ({ cells, line }) =>
        rowFormat(cells) || (cells.includes("message") && STORED_MESSAGE.test(lines[line + 1] ?? "")),
    )
  );
}

/** For a table of unknown columns, so that an error can name them: the first of the widest lines without numbers. */
export function likelyHeader(lines: readonly string[]): TableHeader | undefined {
  const isTitle = (cell: string): boolean => /^[\p{L}_#][^!?]{0,40}$/u.test(cell);
  const headers = splitLines(lines).filter(({ cells }) => cells.every((cell) => cell === "" || isTitle(cell)));
  const first = headers.find(({ cells }) => cells.filter(Boolean).length > 1);
  const isTitleLine = (header: TableHeader): boolean => header.line === first?.line || header.cells.length > 2;
  return best(headers.filter(isTitleLine), ({ cells }) => cells.filter(Boolean).length - 1);
}
