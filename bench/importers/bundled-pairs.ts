import { bundledPath } from "../core/paths.js";
import { readText } from "./read-text.js";

/** A JSON Lines file of pairs that ships with the package, under `fixtures/`. */
export function bundledPairs<Pair>(...path: string[]): Pair[] {
  return readText(bundledPath("fixtures", ...path))
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
