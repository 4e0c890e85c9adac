import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { hashOf } from "../core/hash.js";
import { bundledPath, CODE_ROOT } from "../core/paths.js";
import { listFiles } from "../importers/list-files.js";
import { hashFiles } from "../validate/fixture-files.js";

let known: string | undefined;

/** Those of the installed dependencies too, since ours names only ranges of versions. */
function manifests(): string[] {
  const own = bundledPath("package.json");
  const { resolve } = createRequire(import.meta.url);
  const installed = Object.keys(JSON.parse(readFileSync(own, "utf8")).dependencies).flatMap(
    (name) => (resolve.paths(name) ?? []).map((folder) => join(folder, name, "package.json")).find(existsSync) ?? [],
  );
  return [own, ...installed];
}

/** Undefined if a file has changed since the process began, for then the code in memory may be another. */
function hashOnDisk(): string | undefined {
  try {
    const sources = ["bench", "detectors"].flatMap((name) => listFiles(join(CODE_ROOT, name), /(?<!\.d)\.[jt]s$/));
    const files = [...manifests(), ...sources];
    const hash = hashFiles(files);
    return files.every((file) => statSync(file).ctimeMs < performance.timeOrigin) ? hash : undefined;
  } catch {
    return undefined;
  }
}

/** Stands for the bench, its dependencies, and Node with its Unicode and time zone data. */
export function runningCode(): string {
  known ??= hashOf([hashOnDisk() ?? randomUUID(), process.versions, process.arch, Intl.Collator().resolvedOptions()]);
  return known;
}
