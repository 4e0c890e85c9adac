import { availableParallelism } from "node:os";
import { expect, test, vi } from "vitest";
import { SILENT } from "../../bench/core/progress.js";
import { coreQuota, threadCount } from "../../bench/models/in-process/cores.js";
import { folderWith } from "../support/files.js";
import { SETTINGS } from "../support/real-model.js";

const cores = Math.min(availableParallelism(), coreQuota());

test("the engine gets no more threads than the process has cores", () => {
  const say = vi.fn();
  const settings = (threads) => ({ ...SETTINGS, threads, progress: { ...SILENT, say } });
  expect(threadCount(settings(1), cores)).toBe(1);
  // As in a container that may use a part of the machine.
  expect(threadCount(settings(undefined), cores + 8)).toBe(cores);
  expect(say).not.toHaveBeenCalled();
  expect(threadCount(settings(cores + 1), cores)).toBe(cores);
  expect(say).toHaveBeenCalledWith(expect.stringContaining(`not ${cores + 1}`));
});

const v1 = (quota) => ({ "cpu/cpu.cfs_quota_us": `${quota}\n`, "cpu/cpu.cfs_period_us": "100000\n" });

test.each([
  [{ "cpu.max": "400000 100000\n" }, 4],
  [{ "cpu.max": "250000 100000\n" }, 2],
  [{ "cpu.max": "50000 100000\n" }, 1],
  [{ "cpu.max": "max 100000\n" }, Infinity],
  [{ "cpu.max": "" }, Infinity],
  [v1(300000), 3],
  [v1(-1), Infinity],
  [{}, Infinity],
])("a container with %j may use %d cores", (files, expected) => {
  expect(coreQuota(folderWith(files))).toBe(expected);
});
