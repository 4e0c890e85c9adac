import { CsvError, parse } from "csv-parse/sync";
import { groupBy } from "../../core/collections.js";
import { BenchError, type Place } from "../../core/errors.js";
import type { Entry, Log } from "./log.js";
import { roleOf } from "./speakers.js";
import { isBareClock, parseStamp } from "./stamp.js";
import type { Column, TableHeader } from "./table-header.js";

interface Row {
  cell(column: Column): string | undefined;
  place(): Place;
}

const QUOTING = "Put text that holds a delimiter, a quote or a line break in double quotes.";

function readRows(text: string, file: string, header: TableHeader): Row[] {
  const { delimiter, columns } = header;
  const rows: Row[] = [];
  let start = 0;
  // Cut off, since a lone quote in a title would swallow the header.
  for (let skipped = 0; skipped < header.line; skipped++) start = text.indexOf("\n", start) + 1;
  let line = header.line + 1;
  let titles: string[] | undefined;
  const take = (record: string[], { lines }: { lines: number }): null => {
    const place = { file, line };
    line = header.line + lines + 1;
    const cells = record.map((cell) => cell.trim());
    titles ??= cells;
    const filled = cells.filter(Boolean);
    const isComment = filled.length === 1 && cells[0]?.startsWith("#");
    if (filled.length === 0 || isComment || cells.every((cell, index) => cell === titles?.[index])) return null;
    if (cells.slice(titles.length).some(Boolean)) {
      throw new BenchError(`this row has ${cells.length} cells and the header ${titles.length}`, QUOTING, place);
    }
    rows.push({ cell: (column) => cells[columns[column] ?? -1], place: () => place });
    return null;
  };
  try {
    const lenient = { relax_column_count: true, relax_quotes: true, ltrim: delimiter !== "\t" };
    parse(text.slice(start), { delimiter, record_delimiter: "\n", ...lenient, on_record: take });
  } catch (error) {
    if (error instanceof CsvError) throw new BenchError("a quote in this row is not closed", QUOTING, { file, line });
    throw error;
  }
  return rows;
}

function timeOf(date: string | undefined, time: string | undefined): string | undefined {
  if (!date || !time || !isBareClock(time)) return time || date;
  // A spreadsheet may write the date as a count of days, or with a midnight of its own.
  const stamp = parseStamp(date);
  return `${stamp && !stamp.unordered ? `${stamp.year}-${stamp.month}-${stamp.day}` : date.split(" ")[0]} ${time}`;
}

function entriesOf({ cell, place }: Row, { columns }: TableHeader): Entry[] {
  const time = timeOf(cell("date"), cell("time"));
  const text = cell(columns.reply === undefined ? "text" : "reply");
  if (text === undefined)
    throw new BenchError("this row ends before its text", `Remove it, or complete it. ${QUOTING}`, place());
  if (columns.reply !== undefined) {
    const prompt = cell("prompt");
    const reply = { role: "assistant", text, time, place };
    return prompt ? [{ role: "user", text: prompt, time, place }, reply] : [reply];
  }
  const role = roleOf(cell("role") ?? "");
  const speaker = cell("speaker") || cell("role");
  if (!speaker) throw new BenchError("this row has no speaker", "Fill it in, or remove the row.", place());
  return [{ speaker, role, text, time, place }];
}

/** A message a row, or a prompt and its reply. A column of conversation ids splits the table. */
export function tableLogs(text: string, file: string, header: TableHeader): Log[] {
  let id = "";
  // Merged cells leave the id on a conversation's first row only.
  const conversations = groupBy(readRows(text, file, header), ({ cell }) => {
    id = cell("conversation") || id;
    return id;
  });
  return [...conversations].map(([name, rows]) => {
    const first = (column: Column): string | undefined => rows.map(({ cell }) => cell(column)).find(Boolean);
    return {
      id: name || undefined,
      language: first("language"),
      timezone: first("timezone"),
      entries: rows.flatMap((row) => entriesOf(row, header)),
      place: () => rows[0]?.place() ?? { file },
    };
  });
}
