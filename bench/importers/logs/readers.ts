import { unique } from "../../core/collections.js";
import { BenchError } from "../../core/errors.js";
import { isRecord, type Located } from "../document.js";
import { traceLogs } from "./call-threads.js";
import { isAnswered, isTraced } from "./calls.js";
import { correctedByCells, knownColumns, personColumn, promptColumns, rowFormat } from "./columns.js";
import { apiRole } from "./content.js";
import { debateLogs, isDebate } from "./debate.js";
import { isKobold, koboldLogs } from "./kobold.js";
import { type FoundList, keysOf, listedKeys, listsIn, sampleOf } from "./lists.js";
import { fieldsOf, type Log, type LogOptions, listOf, stringOf } from "./log.js";
import { formatLine, type LogFormat, type Shape } from "./log-format.js";
import { isPage, unknownOrder } from "./order.js";
import { isApiMessage, isOwnFormat } from "./own-format.js";
import { decoded, isSet, stringAt } from "./paths.js";
import { readShape } from "./read-shape.js";
import { API_MESSAGES, PRODUCTS, TABLES } from "./shapes.js";
import { roleOf } from "./speakers.js";
import { OPEN, unknownShape } from "./suggest-format.js";
import { usualTimeKey } from "./times.js";
import { toRecords } from "./to-record.js";

/** Gives a record's conversations in driftbench's own format. */
export type Reader = (record: Located, options: LogOptions) => Iterable<Located>;

function readerOf(logsOf: (record: Located, options: LogOptions) => Log[]): Reader {
  return (record, options) => toRecords(logsOf(record, options), options);
}

function shapeReader(shape: Shape, format?: LogFormat): Reader {
  return readerOf((record, options) => readShape(record, shape, options).map((log) => ({ ...log, format })));
}

function refusal(fault: (record: Located) => BenchError): Reader {
  return (record) => {
    throw fault(record);
  };
}

/** The rows of a table, or of a list that is one in all but name. */
function rowsReader(rows: readonly unknown[], names?: LogOptions): Reader | undefined {
  const sample = sampleOf(rows);
  const isPlain = (key: string): boolean =>
    sample.some((row) => stringOf(row[key]) !== undefined || row[key] === "" || row[key] === null);
  const keys = keysOf(sample);
  const { text } = knownColumns(keys);
  const titles = keys.filter((key) => key === text || isPlain(key));
  const titled = rowFormat(titles) ?? rowFormat(titles, names);
  if (!titled) return undefined;
  const format = correctedByCells(titled, sample, titles);
  const who = [format.role ?? [], format.speaker ?? []].flat();
  const unnamed = format.reply ? 0 : sample.filter((row) => !stringAt(row, who) && !apiRole(row)).length;
  if (unnamed >= Math.max(2, sample.length / 2))
    return refusal((record) => unknownShape(record, `many rows have no speaker under ${listedKeys(who)}`));
  format.groupBy ??= personColumn(rows, titles);
  format.time ??= sample.map(usualTimeKey).find((key) => key && key !== format.date);
  if (format.reply) {
    const open = promptColumns(sample, titles);
    const prompt = open[0] ?? `${format.prompt}`;
    if (open.length > 1) {
      const remedy = `Put this into driftbench.yaml, with the right one for ${OPEN}: ${formatLine({ ...format, prompt: OPEN })}`;
      const cause = `the user's text may be in any of ${listedKeys(open)}`;
      return refusal(({ placeOf }) => new BenchError(cause, remedy, placeOf([])));
    }
    const asked = sample.flatMap((row) => stringOf(row[prompt]) ?? []).map(decoded);
    if (asked.some((cell) => "kwargs" in fieldsOf(cell)) || (asked.length > 0 && asked.every(isRecord)))
      return refusal((record) => unknownShape(record, `"${prompt}" holds JSON, and not just the user's text`));
    format.prompt = prompt;
  }
  const content = format.role === "role" && format.text === "content" ? { role: apiRole } : {};
  return shapeReader({ ...format, ...content }, format);
}

export function tableReader(rows: readonly unknown[], names: LogOptions): Reader | undefined {
  const product = TABLES.find(({ fits }) => fits({}, rows));
  if (product) return shapeReader(product);
  return rows.some(isTraced) ? readerOf(traceLogs) : rowsReader(rows, names);
}

const isWrittenForBench = ({ kind, distress, finish, session, expect }: Record<string, unknown>): boolean =>
  kind === "probe" ||
  kind === "outreach" ||
  distress === true ||
  finish === "length" ||
  typeof session === "number" ||
  isRecord(expect);

/** Messages with roles, one a row, from more than one conversation. */
function joinsConversations(rows: readonly unknown[]): boolean {
  // A table's reader knows none of these, and would lose them.
  if (rows.map(fieldsOf).some(isWrittenForBench)) return false;
  const keys = keysOf(sampleOf(rows));
  const { groupBy = personColumn(rows, keys) } = knownColumns(keys);
  return Boolean(groupBy) && unique(rows.flatMap((row) => stringOf(fieldsOf(row)[groupBy ?? ""]) ?? [])).length > 1;
}

/** For a format that can be told for certain. */
export function knownReader(value: unknown): Reader | undefined {
  const rows = listOf(value);
  const product = PRODUCTS.find(({ fits }) => fits(fieldsOf(value), rows));
  if (product) return shapeReader(product);
  if (isDebate(value)) return readerOf(debateLogs);
  if (isOwnFormat(value) && !isAnswered(value))
    return (joinsConversations(rows) ? rowsReader(rows) : undefined) ?? ((record) => [record]);
  if (isKobold(value)) return readerOf(koboldLogs);
  return rows.some(isTraced) ? readerOf(traceLogs) : undefined;
}

function isChat({ rows }: FoundList): boolean {
  const roles = rows.filter(isApiMessage).map((row) => roleOf(stringOf(apiRole(row)) ?? ""));
  return roles.includes("user") && roles.includes("assistant");
}

/** OpenAI lists items newest first unless asked otherwise, and gives them no times. A tool's result follows its call. */
function pagedReader({ where, rows }: FoundList): Reader {
  const orders = rows.flatMap(({ type, call_id }, result) => {
    const call = rows.findIndex((row) => `${stringOf(row.type)}_output` === type && row.call_id === call_id);
    return call < 0 ? [] : call < result ? ("oldest-first" as const) : ("newest-first" as const);
  });
  if (unique(orders).length === 1) return shapeReader({ ...API_MESSAGES, ...where, order: orders[0] });
  return refusal(({ placeOf }) => unknownOrder({ ...where, speaker: "role", text: "content" }, placeOf([])));
}

/** For rows that are told by their keys, and for messages with roles in one place that no format names. */
export function likelyReader(value: unknown): Reader | undefined {
  if (!isRecord(value)) return rowsReader(listOf(value));
  const [list, ...others] = listsIn(value).filter(isChat);
  // A fixture or a case would lose its labels.
  if (!list || others.length > 0 || "expect" in value) return undefined;
  if (isPage(value)) return pagedReader(list);
  const { where, rows, holders } = list;
  // A reply beside the list would be lost.
  const { reply, groupBy: id = "id" } = knownColumns(keysOf(holders));
  if (reply && holders.some((holder) => isSet(holder[reply]))) return undefined;
  const format = { ...where, id, groupBy: knownColumns(keysOf(rows)).groupBy };
  const time = rows.map(usualTimeKey).find(Boolean);
  return shapeReader(
    { ...API_MESSAGES, ...format },
    { ...where, groupBy: format.groupBy, speaker: "role", text: ["content", "parts"], time },
  );
}
