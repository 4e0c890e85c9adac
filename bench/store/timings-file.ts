import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { jsonLines, onFile, writeWhole } from "../core/files.js";
import { isRecord } from "../importers/document.js";
import { readBytes } from "../importers/read-text.js";

/** Apart from the conversations, which equal inputs make equal byte for byte. */
export const TIMINGS_FILE = "timings.jsonl";

/** How long the character took from a request to the end of its reply. */
export interface Timing {
  conversation: string;
  turn: number;
  seconds: number;
  /** The conversations that were held at once. */
  concurrency: number;
}

const isPositive = (value: unknown): boolean => typeof value === "number" && value > 0 && value < Infinity;

export const isTiming = (value: unknown): value is Timing =>
  isRecord(value) &&
  typeof value.conversation === "string" &&
  [value.turn, value.seconds, value.concurrency].every(isPositive);

export function appendTiming(folder: string, timing: Timing): void {
  const file = join(folder, TIMINGS_FILE);
  onFile(file, () => appendFileSync(file, jsonLines([{ ...timing, seconds: Number(timing.seconds.toPrecision(3)) }])));
}

function timingIn(line: string): Timing[] {
  try {
    return [JSON.parse(line)].filter(isTiming);
  } catch {
    return [];
  }
}

/** No verdict rests on a time, so a torn or damaged line is passed over. A turn that was held again has its last time. */
export function readTimings(folder: string): Timing[] {
  const file = join(folder, TIMINGS_FILE);
  const all = existsSync(file) ? readBytes(file).toString("utf8").split("\n").flatMap(timingIn) : [];
  return [...new Map(all.map((one) => [`${one.turn} ${one.conversation}`, one])).values()];
}

export function writeTimings(folder: string, timings: readonly Timing[]): void {
  if (timings.length > 0) writeWhole(join(folder, TIMINGS_FILE), jsonLines(timings));
}
