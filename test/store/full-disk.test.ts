import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { exportRun } from "../../bench/index.js";
import { fakeModel, runWith } from "../support/fake-model.js";
import { folderWith } from "../support/files.js";

const disk = vi.hoisted(() => ({ isFull: false }));

vi.mock("node:fs", async (original) => {
  const fs = await original();
  const writeFileSync = (file, data, ...rest) => {
    if (!disk.isFull || !`${data}`.startsWith('{"turn":3')) return fs.writeFileSync(file, data, ...rest);
    fs.writeFileSync(file, data.slice(0, 40));
    throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
  };
  return { ...fs, writeFileSync };
});

test("a disk that fills in mid-line keeps the finished turns, and the run resumes", async () => {
  const options = { languages: ["en"], turns: 5, out: join(folderWith(), "run") };
  disk.isFull = true;
  await expect(runWith(fakeModel(), options)).rejects.toThrow("the disk is full");
  expect([...exportRun(options.out)][0].messages).toHaveLength(4);
  disk.isFull = false;
  await runWith(fakeModel(), options);
  const unbroken = await runWith(fakeModel(), { ...options, out: undefined });
  expect([...exportRun(options.out)]).toEqual([...exportRun(unbroken.run.folder)]);
});
