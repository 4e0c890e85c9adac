import { join } from "node:path";
import { bundledPath, CODE_ROOT } from "../core/paths.js";
import { listFiles } from "../importers/list-files.js";
import { hashFiles } from "./fixture-files.js";

let bundledCodeHash: string | undefined;

/** Covers all that lies between a fixture and a result: the detectors, their harness and the dependencies named. */
export function codeHash(): string {
  const folders = [
    "detectors",
    ...["core", "importers", "measure", "plugins", "validate"].map((name) => `bench/${name}`),
  ];
  bundledCodeHash ??= hashFiles([
    bundledPath("package.json"),
    ...folders.flatMap((folder) => listFiles(join(CODE_ROOT, folder), /(?<!\.d)\.[jt]s$/)),
  ]);
  return bundledCodeHash;
}
