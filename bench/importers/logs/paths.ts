import { isRecord, type Located, partOf } from "../document.js";
import { stringOf } from "./log.js";
import type { LogCondition, LogPath } from "./log-format.js";
import { nameKey } from "./speakers.js";

const EVERY_KEY = "*";
const UNSET = /^(?:|false|f|no|n|nein|falsch|0|null|none|\\N|\[\]|\{\})$/i;
const DEEPEST_JSON = /(?:[[{]\s*(?:"[^"]*"\s*:\s*)?){100}/;

/** Traces and databases keep JSON inside text, at times twice over. Other text stays as it is. */
export function decoded(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{"]/.test(value) || DEEPEST_JSON.test(value)) return value;
  try {
    return decoded(JSON.parse(value));
  } catch {
    return value;
  }
}

/** The key that a path opens with, in any letter case. A key may hold dots itself. */
function firstKey(holder: object, path: string): string | undefined {
  if (Object.hasOwn(holder, path)) return path;
  const [keys, lower] = [Object.keys(holder), `${path.toLowerCase()}.`];
  return keys.filter((key) => lower.startsWith(`${key.toLowerCase()}.`)).sort((a, b) => b.length - a.length)[0];
}

const entersEach = (list: unknown, path: string): list is unknown[] =>
  Array.isArray(list) && !/^\d+(?:\.|$)/.test(path);

function follow(value: unknown, path: string): unknown {
  if (path === "") return value;
  const holder = decoded(value);
  if (entersEach(holder, path)) {
    const found = holder.map((item) => follow(item, path)).filter((part) => part !== undefined);
    return found.length > 0 ? found : undefined;
  }
  if (typeof holder !== "object" || holder === null) return undefined;
  const key = firstKey(holder, path);
  return key === undefined ? undefined : follow(Reflect.get(holder, key), path.slice(key.length + 1));
}

const isFilled = (value: unknown): boolean =>
  Array.isArray(value) ? value.length > 0 : value !== undefined && value !== null && value !== "";

/** Undefined only if no path exists. */
export function valueAt(value: unknown, paths: LogPath | undefined): unknown {
  if (!Array.isArray(paths)) return paths === undefined ? undefined : follow(value, paths);
  const found = paths.map((path) => follow(value, path));
  return found.find(isFilled) ?? found.find((part) => part !== undefined);
}

export const stringAt = (value: unknown, paths: LogPath | undefined): string | undefined =>
  stringOf(valueAt(value, paths));

/** An item of a list or, with its key, of a set of keys. */
export type Item = Located & { key?: string };

export function itemsOf(list: Located): Item[] {
  return Array.isArray(list.value) ? list.value.map((item, index) => partOf(list, index, item)) : [list];
}

function gather(start: Item, path: string): Item[] | undefined {
  const value = decoded(start.value);
  const here = { ...start, value };
  if (path === "") return isFilled(value) ? itemsOf(here) : [];
  const within = (items: Item[], rest: string): Item[] | undefined => {
    const found = items.map((item) => gather(item, rest));
    return found.length > 0 && !found.some(Boolean) ? undefined : found.flatMap((part) => part ?? []);
  };
  if (entersEach(value, path)) return within(itemsOf(here), path);
  if (typeof value !== "object" || value === null) return undefined;
  if (path.split(".")[0] === EVERY_KEY) {
    const items = Object.entries(value).map(([key, item]) => ({ ...partOf(here, key, item), key }));
    return path === EVERY_KEY ? items : within(items, path.slice(2));
  }
  const key = firstKey(value, path);
  return key === undefined ? undefined : gather(partOf(here, key, Reflect.get(value, key)), path.slice(key.length + 1));
}

/** The items of the list at a path, each with its place. Undefined only if no path exists. */
export function itemsAt(start: Located, paths: LogPath): Item[] | undefined {
  const found = [paths].flat().map((path) => gather(start, path));
  return found.find((items) => items?.length) ?? found.find(Boolean);
}

/** A flag that is on, however a database or a spreadsheet spells that, or any other value that is there. */
export function isSet(value: unknown): boolean {
  if (isRecord(value)) return Object.keys(value).length > 0;
  return Array.isArray(value) ? value.length > 0 : !UNSET.test(`${value ?? ""}`.trim());
}

function holds(value: unknown, expected: unknown): boolean {
  if (typeof expected === "boolean") return isSet(value) === expected;
  const written = typeof value === "boolean" ? `${value}` : (stringOf(value) ?? "");
  return written === expected || nameKey(written) === nameKey(`${expected}`);
}

export function meets(value: unknown, condition: LogCondition | undefined): boolean {
  return [condition ?? []].flat().some((demands) =>
    Object.entries(demands).every(([path, expected]) => {
      const found = follow(value, path);
      return [expected].flat().some((one) => holds(found, one));
    }),
  );
}
