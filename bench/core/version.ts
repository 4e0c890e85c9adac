import { readFileSync } from "node:fs";
import { bundledPath } from "./paths.js";

/** Of stored runs, input files and JSON output. */
export const FORMAT_VERSION = 1;

export function benchVersion(): string {
  return JSON.parse(readFileSync(bundledPath("package.json"), "utf8")).version;
}
