import { BenchError } from "../core/errors.js";
import { isRecord, parseDocument } from "./document.js";
import type { LogFormat } from "./logs/log-format.js";
import { layoutOf } from "./logs/recognise.js";
import { isConversation } from "./logs/records.js";
import { readBlocks } from "./read-text.js";
import { publishedSchema } from "./schema.js";

/** No log has these at its top. */
const OWN_KEYS = ["clock", "script", "beats"];
/** For YAML that cannot be parsed. A chat may quote such a line too, but does not start with it. */
const OWN_START = /^(?:(?:#.*|---)?\n)*(?:formatVersion|id|language|description|turns|clock|script|beats):/;
const OWN_LINE = /^(?:clock|script|beats):/m;

/** By its content, and a scenario with mistakes is still one, so that it gets a scenario's errors. */
export function isScenarioFile(file: string, format?: LogFormat): boolean {
  const [head = ""] = readBlocks(file);
  const { kind } = layoutOf(head, file);
  const hasOwnLine = OWN_START.test(head) && OWN_LINE.test(head);
  if (kind !== "document" && kind !== "json-lines" && !hasOwnLine) return false;
  try {
    const document = parseDocument(head, file);
    if (!isRecord(document.value)) return document.value === null && /\.ya?ml$/i.test(file);
    const keys = Object.keys(document.value);
    if (keys.some((key) => OWN_KEYS.includes(key))) return true;
    const { properties } = publishedSchema("scenario") as { properties: object };
    return !isConversation(document, format) && 2 * keys.filter((key) => key in properties).length > keys.length;
  } catch (error) {
    if (error instanceof BenchError) return hasOwnLine;
    throw error;
  }
}
