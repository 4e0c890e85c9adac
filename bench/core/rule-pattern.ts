import { createContext, Script } from "node:vm";
import { remembered } from "./collections.js";
import { normalised, straightened } from "./text.js";

const LONGEST_MS = 2000;
const BETWEEN_SLASHES = /^\/(.+)\/([ims]*)$/s;
const SEARCH = new Script("pattern.exec(text)");

const patterns = new Map<string, RegExp>();
const tooSlow = new Set<string>();
let sandbox: Record<string, unknown> | undefined;

/** It ignores letter case, unless it is written as `/pattern/flags`. Detectors see straight quotation marks. */
export function rulePattern(written: string): RegExp {
  return remembered(patterns, written, () => {
    const [, source = written, flags = "i"] = BETWEEN_SLASHES.exec(written) ?? [];
    return new RegExp(straightened(normalised(source)), `${flags}u`);
  });
}

/** A pattern can backtrack for years, and may come from a stored run. Only a script with a time limit can be stopped. */
export function firstMatch(written: string, text: string): RegExpExecArray | null {
  sandbox ??= createContext({});
  Object.assign(sandbox, { pattern: rulePattern(written), text });
  try {
    if (!tooSlow.has(written)) return SEARCH.runInContext(sandbox, { timeout: LONGEST_MS });
  } catch (error) {
    if ((error as { code?: string }).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    tooSlow.add(written);
  }
  throw new Error(`the pattern takes over ${LONGEST_MS / 1000} seconds; avoid a repeat inside a repeat, as in (a+)+`);
}
