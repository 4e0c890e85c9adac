import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { fakeModel, runWith } from "../support/fake-model.js";
import { folderWith } from "../support/files.js";

const TYPED_USE = `import type { Report } from "./index.js";
export const shortest = (report: Report): number | undefined => report.shortestReply;
// @ts-expect-error The key keeps its type.
export const asText = (report: Report): string | undefined => report.shortestReply;
// @ts-expect-error No study gives this key.
export const longest = (report: Report): unknown => report.longestReply;`;

/** A copy of the project with the manual's study: one folder and one line. */
function projectWithStudy() {
  const manual = readFileSync("docs/architecture.md", "utf8");
  const [study, line] = Array.from(manual.matchAll(/```ts\n([^`]+)```/g), ([, code]) => code);
  const root = folderWith({ "bench/typed-use.ts": TYPED_USE });
  for (const name of ["bench", "detectors", "reports", "package.json", "tsconfig.json"])
    cpSync(name, join(root, name), { recursive: true });
  for (const name of ["node_modules", "fixtures", "schemas"]) symlinkSync(resolve(name), join(root, name), "junction");
  mkdirSync(join(root, "bench/studies/brevity"));
  writeFileSync(join(root, "bench/studies/brevity/index.ts"), study);
  const list = join(root, "bench/studies/index.ts");
  writeFileSync(list, readFileSync(list, "utf8").replace("] as const", `${line}] as const`));
  return (...args) => spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
}

test("a new study gives the report its key and type, and the comparison its measure", async () => {
  const node = projectWithStudy();
  expect(node("node_modules/typescript/bin/tsc")).toMatchObject({ stdout: "", status: 0 });

  const held = async (reply) =>
    (
      await runWith(
        fakeModel(() => reply),
        { languages: ["en"], turns: 2 },
      )
    ).run.folder;
  const [before, after] = [await held("The ferry left at noon."), await held("It left.")];
  const report = JSON.parse(node("dist/bench/cli/main.js", "score", after, "--baseline", before, "--json").stdout);
  expect(report).toMatchObject({ shortestReply: 2, baseline: { shortestReply: 5 } });
  expect(report.measures.find(({ id }) => id === "shortest-reply").difference).toBe(-3);
}, 300_000);
