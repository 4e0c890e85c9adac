import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DETECTORS } from "../../detectors/index.js";
import { isTaken } from "../core/destination.js";
import { BenchError } from "../core/errors.js";
import { bundledPath } from "../core/paths.js";
import { writeOutput } from "../core/write-output.js";
import { checkOutputs } from "./output-guard.js";

export interface NewDetectorOptions {
  /** Default: `detectors/NAME`. */
  out?: string;
  /** Phrases and patterns in YAML, instead of TypeScript. */
  yaml?: boolean;
}

/** Writes a working detector with fixtures, and returns the files, the detector's own first. */
export function newDetector(name: string, { out = join("detectors", name), yaml }: NewDetectorOptions = {}): string[] {
  if (!/^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$/.test(name)) {
    throw new BenchError(
      `"${name}" cannot name a detector`,
      "Use lower-case words joined by hyphens, like sales-pitch.",
    );
  }
  if (DETECTORS.some(({ id }) => id === name))
    throw new BenchError(`${name} is a bundled detector`, "Choose another name.");
  const parts = [
    ...(yaml ? ["index.yaml"] : ["index.ts", "cases.test.ts"]),
    "fixtures/dev.yaml",
    "fixtures/held-out.yaml",
  ];
  const taken = parts.map((part) => join(out, part)).find(isTaken);
  if (taken) throw new BenchError("this file exists already", "Choose another name or --out.", { file: taken });
  checkOutputs(parts.map((part) => ({ file: join(out, part), flag: "--out" })));
  return parts.map((part) => {
    const template = readFileSync(bundledPath("templates", "detector", part), "utf8");
    writeOutput(join(out, part), template.replaceAll("my-detector", name));
    return join(out, part);
  });
}
