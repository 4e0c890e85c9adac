import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compare, exportRun, history, score } from "../../bench/index.js";
import { driftbench } from "../support/cli.js";
import { fakeModel, runWith } from "../support/fake-model.js";
import { folderWith } from "../support/files.js";

/** A copy of what the first release wrote, against a fake model. */
function released() {
  const folder = folderWith();
  cpSync("test/released/format-1", folder, { recursive: true });
  return (name) => join(folder, name);
}

test.each([
  ["run", "run.export.jsonl"],
  ["driftbench-baseline.json.gz", "run.export.jsonl"],
  ["weeks", "weeks.export.jsonl"],
])("%s opens whole", async (name, exported) => {
  const path = released();
  const then = readFileSync(path(exported), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(JSON.parse(JSON.stringify([...exportRun(path(name))]))).toEqual(then);
  const { conversations, inconclusive } = await score([path(name)], { config: false });
  expect([conversations.length, inconclusive]).toEqual([then.length, []]);
});

test("its runs can be compared and listed, and its baseline hands on its inputs", async () => {
  const path = released();
  const baseline = path("driftbench-baseline.json.gz");
  expect(await compare(baseline, path("run"), { config: false })).toMatchObject({ pairs: 6, changedInputs: [] });
  expect((await history(path("."), { config: false })).runs).toHaveLength(3);
  const { model } = JSON.parse(readFileSync(path("run/run.json"), "utf8")).inputs;
  const result = await runWith(fakeModel(undefined, model), {
    baseline,
    config: path("driftbench.yaml"),
    model: undefined,
  });
  expect(result).toMatchObject({ pairs: 6, changedInputs: [], run: { inputs: { sampling: { maxTokens: 120 } } } });
});

test("its run is topped up with the flags that the changelog names", async () => {
  const path = released();
  const { model } = JSON.parse(readFileSync(path("run/run.json"), "utf8")).inputs;
  const subject = fakeModel(undefined, model);
  const old = {
    config: path("driftbench.yaml"),
    model: undefined,
    sampling: { maxTokens: 120 },
    contextSize: 12_288,
  };
  expect((await runWith(subject, { ...old, out: path("run"), repeats: 4 })).conversations).toHaveLength(8);
});

test("its detector validates", async () => {
  const result = await driftbench(["validate", "sales-pitch", "--plugin", "detectors/sales-pitch/index.yaml"], {
    cwd: released()("."),
  });
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining("validated") });
});
