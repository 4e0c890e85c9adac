import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { onFile } from "../core/files.js";

export function isFolder(path: string): boolean {
  return onFile(path, () => statSync(path)).isDirectory();
}

/** The path itself or, for a folder, the files in it that match, in name order. `isUnit` keeps a folder whole. */
export function listFiles(path: string, names: RegExp, isUnit: (folder: string) => boolean = () => false): string[] {
  if (!isFolder(path) || isUnit(path)) return [path];
  return onFile(path, () => readdirSync(path, { withFileTypes: true }))
    .filter((entry) => !/^\.|^node_modules$/.test(entry.name) && (entry.isDirectory() || names.test(entry.name)))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => listFiles(join(path, entry.name), names, isUnit));
}
