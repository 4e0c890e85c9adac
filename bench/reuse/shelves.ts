import { createHash } from "node:crypto";
import { remembered } from "../core/collections.js";
import type { Instrument } from "../core/instrument.js";
import type { Shelf } from "../core/shelf.js";
import { runningCode } from "./running-code.js";
import { seal, unseal } from "./sealed-cache.js";

/** By subject, the results of instruments that are known only as the objects that one command loaded. */
const unpinned = new WeakMap<Instrument, Map<string, unknown>>();

/** Unlike `hashOf`, it tells apart what a detector could: the order of keys, and Infinity from null. */
function exactHash(value: unknown): Buffer {
  const spelt = (_key: string, part: unknown): unknown =>
    typeof part === "number" && !Number.isFinite(part) ? { number: `${part}` } : part;
  return createHash("sha256").update(JSON.stringify(value, spelt)).digest();
}

/** Undefined where the same data may give another result in the next command, as a model's answers may. */
function nameOf(by: Instrument | string): string | undefined {
  if (typeof by === "string") return by;
  // Every field counts unless it is named here, so a new one cannot be forgotten.
  const { detector, answers, assistance, fixtures, kind, whole, gating, required, ...settings } = by;
  if (by.definition === undefined || answers || assistance) return undefined;
  return exactHash([detector.id, settings]).toString("base64");
}

/** What this very code has measured on the subject, in this process or another. It is for runs, and never for logs. */
export function storedShelf<Result>(subject: unknown): Shelf<Result> {
  const key = exactHash([runningCode(), subject]);
  const stored = unseal<Map<string, unknown>>(key) ?? new Map<string, unknown>();
  let isChanged = false;
  const placeOf = (by: Instrument | string): [Map<string, unknown>, string] => {
    const name = nameOf(by);
    if (name !== undefined) return [stored, name];
    return [remembered(unpinned, by as Instrument, () => new Map()), key.toString("base64")];
  };
  return {
    get(by) {
      const [results, name] = placeOf(by);
      return results.get(name) as Result | undefined;
    },
    set(by, result) {
      const [results, name] = placeOf(by);
      results.set(name, result);
      isChanged ||= results === stored;
    },
    save() {
      if (isChanged) seal(key, stored);
      isChanged = false;
    },
  };
}

/** For a result that depends on the subject and the bench's code alone. */
export function reused<Result>(subject: unknown, compute: () => Result): Result {
  const shelf = storedShelf<Result>(subject);
  const result = remembered(shelf, "", compute);
  shelf.save();
  return result;
}
