import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, onTestFinished } from "vitest";

/** A folder that is removed after the test, filled with the given files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "driftbench-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileWith = (name, content) => join(folderWith({ [name]: content }), name);

export const jsonLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

/** For what the tests of one file share. */
export function sharedFolder() {
  const folder = mkdtempSync(join(tmpdir(), "driftbench-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
