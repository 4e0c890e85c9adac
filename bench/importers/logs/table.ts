import { CsvError, parse } from "csv-parse/sync";
import { BenchError } from "../../core/errors.js";
import type { Located } from "../document.js";
import { rowFormat } from "./columns.js";
import type { TableHeader } from "./table-header.js";

const QUOTING = "Put text that holds a delimiter, a quote or a line break in double quotes.";

/** The row under the header of a table in Markdown. */
const RULE_ROW = /^(?=.*\|)(?=.*-)[-|:+ ]+$/;
const PSQL_RULE = /^-+(?:\+-+)+$/;
const PSQL_END = /^(?:-+(?:\+-+)+|\(\d+ \p{L}+\))$/u;
const ESCAPED_PIPE = "\uffff";

/** Langfuse writes each input and output as JSON, so that plain text gets quotation marks and escapes. */
function decodeCells(rows: Record<string, string>[], titles: readonly string[]): void {
  const cells = rows.flatMap((row) => titles.flatMap((title) => (row[title] ? { row, title, cell: row[title] } : [])));
  try {
    const values: unknown[] = cells.map(({ cell }) => JSON.parse(cell));
    for (const [index, { row, title, cell }] of cells.entries())
      row[title] = typeof values[index] === "string" ? values[index] : values[index] === null ? "" : cell;
  } catch {
    // One cell that is no JSON shows that the quotation marks of the others were typed.
  }
}

/** A table as a list of rows, each with its cells under their titles. */
export function tableRows(text: string, file: string, header: TableHeader): Located {
  const { delimiter } = header;
  const rows: Record<string, string>[] = [];
  const starts: number[] = [];
  let start = 0;
  // Cut off, since a lone quote in a title would swallow the header.
  for (let skipped = 0; skipped < header.line; skipped++) start = text.indexOf("\n", start) + 1;
  let line = header.line + 1;
  let titles: string[] | undefined;
  const known = rowFormat(header.cells);
  const textColumn = header.cells.indexOf(`${known?.reply ?? known?.text}`);
  const rule = delimiter === "|" ? (text.slice(start).split("\n", 2)[1] ?? "") : "";
  const [isMarkdown, isPsql] = [RULE_ROW.test(rule), PSQL_RULE.test(rule)];
  let above: string[] = [];
  const body = isMarkdown ? text.slice(start).replaceAll("\\|", ESCAPED_PIPE) : text.slice(start);
  const unescaped = (cell: string): string => cell.replaceAll(ESCAPED_PIPE, "|").replace(/<br ?\/?>/gi, "\n");
  const take = (record: string[], { lines }: { lines: number }): null => {
    const place = { file, line };
    line = header.line + lines + 1;
    const cells = record.map((cell) => (isMarkdown ? unescaped(cell) : cell).trim());
    titles ??= cells;
    if (isPsql && cells.length === 1 && PSQL_END.test(cells[0] ?? "")) return null;
    if (isPsql && cells.some(Boolean) && cells.length !== titles.length)
      throw new BenchError("the cells of this row do not fit the header", "Export it with psql --csv.", place);
    // psql puts a plus right before the border of a cell that goes on in the next line.
    const open = above.map((cell) => cell.endsWith("+"));
    const last = rows.at(-1);
    above = isPsql ? record : [];
    if (last && open.includes(true) && cells.every((cell, index) => !cell || open[index])) {
      for (const [index, title] of titles.entries())
        if (open[index]) last[title] = `${last[title]?.slice(0, -1).replace(/ +$/, "")}\n${cells[index] ?? ""}`;
      return null;
    }
    const filled = cells.filter(Boolean);
    const isComment = filled.length === 1 && cells[0]?.startsWith("#");
    if (isMarkdown && filled.every((cell) => /^:?-[-+:]*$/.test(cell))) return null;
    if (filled.length === 0 || isComment || cells.every((cell, index) => cell === titles?.[index])) return null;
    if (cells.slice(titles.length).some(Boolean)) {
      throw new BenchError(`this row has ${cells.length} cells and the header ${titles.length}`, QUOTING, place);
    }
    if (cells.length <= textColumn)
      throw new BenchError("this row ends before its text", `Remove it, or complete it. ${QUOTING}`, place);
    const titled = titles.slice(0, cells.length).map((title, index) => [title, cells[index] ?? ""] as const);
    // Of two columns with one title, the first counts.
    rows.push(Object.fromEntries([...titled, ...titled.toReversed()]));
    starts.push(place.line);
    return null;
  };
  try {
    const lenient = { relax_column_count: true, relax_quotes: true, ltrim: delimiter !== "\t" };
    parse(body, {
      delimiter,
      quote: isMarkdown || isPsql ? null : '"',
      record_delimiter: "\n",
      ...lenient,
      on_record: take,
    });
  } catch (error) {
    if (error instanceof CsvError) throw new BenchError("a quote in this row is not closed", QUOTING, { file, line });
    throw error;
  }
  if (known?.prompt && known.reply && !isMarkdown) decodeCells(rows, [known.prompt, known.reply].flat());
  return { value: rows, placeOf: ([index]) => ({ file, line: starts[Number(index)] ?? header.line + 1 }) };
}
