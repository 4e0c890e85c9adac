import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../support/files.js";

const PRINT = 'console.log((await import("./dist/bench/reuse/running-code.js")).runningCode())';

test("processes share results only while the bench and its dependencies are the same", () => {
  const root = folderWith({
    "bench/dist/detectors/one.js": "",
    "bench/package.json": JSON.stringify({ type: "module", dependencies: { stems: "^1.0.0" } }),
    "bench/node_modules/stems/package.json": '{"version":"1.0.0"}',
  });
  const cwd = join(root, "bench");
  symlinkSync(resolve("node_modules"), join(root, "node_modules"));
  cpSync("dist/bench", join(cwd, "dist/bench"), { recursive: true });
  const code = (first = "") =>
    `${execFileSync(process.execPath, ["--input-type=module", "-e", first + PRINT], { cwd })}`;
  const seen = [code()];
  expect(code()).toBe(seen[0]);
  for (const file of [
    "dist/detectors/one.js",
    "dist/bench/compare/voice/traits.js",
    "node_modules/stems/package.json",
  ]) {
    appendFileSync(join(cwd, file), "\n");
    seen.push(code());
  }
  // An upgrade under a running process, which holds the old code.
  seen.push(code('(await import("node:fs")).appendFileSync("dist/detectors/one.js", "\\n");'), code());
  expect(new Set(seen).size).toBe(6);
});
