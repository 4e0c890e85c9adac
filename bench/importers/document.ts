import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments } from "yaml";
import { BenchError, messageOf, type Place } from "../core/errors.js";
import { readText } from "./read-text.js";

export type Path = readonly (string | number)[];

/** A parsed value that can say where each of its parts was written. */
export interface Located<Value = unknown> {
  value: Value;
  placeOf(path: Path): Place;
}

const DEEPEST = 100;
const LARGEST_YAML = 16e6;
/** Line numbers in JSON come from a second, slower parse. */
const LARGEST_LOCATED_JSON = 500_000;

export function partOf<Value>(whole: Located, key: string | number, value: Value): Located<Value> {
  return { value, placeOf: (path) => whole.placeOf([key, ...path]) };
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const key of path) {
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && `${item.key.value}` === key) : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const marker = pair?.key ?? node;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
  }
  return offset;
}

function tooDeep(place: Place): BenchError {
  return new BenchError(`nested over ${DEEPEST} levels deep`, "Check that this is the right file.", place);
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => isDeeperThan(levels - 1, part));
}

/** What copying from a chat or a web page leaves behind, for which the parser's own message is no help. */
const PASTED: readonly [pattern: RegExp, cause: string, remedy: string][] = [
  [/^```/m, "this line is a Markdown fence", "Remove the ``` lines."],
  [/^\/[/*]/m, "JSON and YAML have no // comments", "Remove the comment."],
  [/^ *(?:-|[\w-]+:)?\u00a0/m, "this line has a no-break space", "Replace it with an ordinary space."],
];

function pasteFault(text: string, at: (offset: number) => Place): BenchError | undefined {
  for (const [pattern, cause, remedy] of PASTED) {
    const offset = text.search(pattern);
    if (offset >= 0) return new BenchError(cause, remedy, at(offset));
  }
  return undefined;
}

/** Several documents in one file read as a list. */
export function parseYaml(text: string, file: string): Located {
  if (text.length > LARGEST_YAML) throw new BenchError("over 16 MB of YAML", "Write it as JSON Lines.", { file });
  if (new RegExp(String.raw`(?:[[{]\s{0,4}){${DEEPEST}}|(?:- ){${DEEPEST}}`).test(text)) throw tooDeep({ file });
  const lineCounter = new LineCounter();
  const at = (offset: number): Place => ({ file, line: lineCounter.linePos(offset).line });
  const options = { lineCounter, prettyErrors: false, merge: true, logLevel: "error" } as const;
  const parts = [...parseAllDocuments(text, options)].flatMap((document): Located[] => {
    const [fault] = document.errors;
    if (fault) {
      const remedy = "Check the indentation, and put text that holds a colon or starts with a symbol in quotes.";
      throw pasteFault(text, at) ?? new BenchError(`not valid YAML (${messageOf(fault)})`, remedy, at(fault.pos[0]));
    }
    try {
      const value: unknown = document.toJS();
      // Throws for an alias inside its own anchor, which no later step could walk.
      JSON.stringify(value);
      return value === null ? [] : [{ value, placeOf: (path) => at(offsetOf(document, path)) }];
    } catch (error) {
      const remedy = "Put text that starts with * in quotes, and write aliases out.";
      throw new BenchError(`not valid YAML (${messageOf(error)})`, remedy, { file });
    }
  });
  if (parts.length <= 1) return parts[0] ?? { value: null, placeOf: () => ({ file }) };
  return {
    value: parts.map(({ value }) => value),
    placeOf: ([index, ...path]) => parts[Number(index)]?.placeOf(path) ?? { file },
  };
}

/** `line` is given for one line of a larger file. */
export function parseJson(text: string, file: string, line?: number): Located {
  let asYaml: Located | undefined;
  const placeOf = (path: Path): Place => {
    if (line !== undefined || text.length > LARGEST_LOCATED_JSON) return { file, line };
    try {
      asYaml ??= parseYaml(text, file);
    } catch {
      asYaml = { value: null, placeOf: () => ({ file }) };
    }
    return asYaml.placeOf(path);
  };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const position = Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? text.length);
    const place = { file, line: line ?? text.slice(0, position).trimEnd().split("\n").length };
    const remedy = "Look for a missing quote, comma or bracket, or a file that was cut short.";
    throw new BenchError(`not valid JSON (${messageOf(error)})`, remedy, place);
  }
  if (isDeeperThan(DEEPEST, value)) throw tooDeep({ file, line });
  return { value, placeOf };
}

/** JSON, else YAML. Broken JSON in a file that is named so gets the JSON error. */
export function parseDocument(text: string, file: string): Located {
  if (!/^\s*[[{]/.test(text)) return parseYaml(text, file);
  try {
    return parseJson(text, file);
  } catch (error) {
    if (/\.ya?ml$/i.test(file)) return parseYaml(text, file);
    throw error;
  }
}

export function readDocument(file: string): Located {
  return parseDocument(readText(file), file);
}
