import { unique } from "../../core/collections.js";
import { abridged } from "../../core/text.js";
import { isRecord } from "../document.js";
import type { LogFormat } from "./log-format.js";
import { decoded } from "./paths.js";

type Fields = Record<string, unknown>;

/** A list of sets of keys somewhere in a record, which may be its messages. */
export interface FoundList {
  where: Pick<LogFormat, "conversations" | "messages">;
  /** The first few. */
  rows: Fields[];
  /** What `messages` starts from. */
  holders: Fields[];
}

const SAMPLED = 200;
const DEEPEST = 5;
const MOST_KEYS = 60;
const LISTED_LETTERS = 400;

export const sampleOf = (values: readonly unknown[]): Fields[] => values.slice(0, SAMPLED).filter(isRecord);

export function keysOf(rows: readonly Fields[]): string[] {
  return unique(rows.flatMap((row) => Object.keys(row).slice(0, MOST_KEYS))).filter(
    (key) => key !== "" && key.length <= 60,
  );
}

/** The paths to plain values and lists, up to three keys deep. */
export function leavesOf(rows: readonly Fields[], depth: number = 3): string[] {
  return keysOf(rows).flatMap((key) => {
    const inner = sampleOf(rows.map((row) => decoded(row[key])));
    const leaves = depth > 1 ? leavesOf(inner, depth - 1).filter((leaf) => !leaf.startsWith("$")) : [];
    return leaves.length > 0 ? leaves.map((leaf) => `${key}.${leaf}`) : [key];
  });
}

/** Short enough that the command line does not cut off what follows it in an error. */
export function listedKeys(keys: readonly string[]): string {
  const quoted = keys.map((key) => JSON.stringify(key.slice(0, 60)));
  let length = 0;
  const shown = quoted.filter((key) => {
    length += key.length + 2;
    return length <= LISTED_LETTERS;
  });
  return abridged(quoted, shown.length) || "none";
}

const joined = (...paths: (string | undefined)[]): string => paths.filter(Boolean).join(".");

/** Things under their ids, as opposed to one thing's keys. */
function isKeyedById(fields: Fields): boolean {
  const entries = Object.entries(fields);
  return entries.length > 0 && entries.every(([key, item]) => /\d/.test(key) && typeof item === "object");
}

function* listsUnder(
  holders: Fields[],
  values: Fields[],
  conversations: string | undefined,
  prefix: string,
  depth: number,
): Generator<FoundList> {
  if (depth > DEEPEST) return;
  const byId = values.length > 0 && values.every(isKeyedById);
  for (const key of byId ? ["*"] : keysOf(values)) {
    const path = joined(prefix, key);
    const parts = byId ? values.flatMap(Object.values) : values.map((value) => decoded(value[key]));
    const listed = sampleOf(parts.filter(Array.isArray).flatMap((list) => list.slice(0, SAMPLED)));
    const rows = byId && listed.length === 0 ? sampleOf(parts) : listed;
    if (rows.length === 0) {
      yield* listsUnder(holders, sampleOf(parts), conversations, path, depth + 1);
      continue;
    }
    const inner = joined(conversations, path);
    yield {
      where: byId && listed.length > 0 ? { conversations: inner } : { conversations, messages: path },
      rows,
      holders,
    };
    yield* listsUnder(rows, rows, inner, "", depth + 1);
  }
}

export function listsIn(value: unknown): FoundList[] {
  const rows = sampleOf([value].flat());
  const own = Array.isArray(value) && rows.length > 0 ? [{ where: {}, rows, holders: [] }] : [];
  return [...own, ...listsUnder(rows, rows, undefined, "", 1)];
}
