import { availableParallelism } from "node:os";
import { expect, test, vi } from "vitest";
import { SILENT } from "../../bench/core/progress.js";
import { threadCount } from "../../bench/models/in-process/engine.js";
import { SETTINGS } from "../support/real-model.js";

const cores = availableParallelism();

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
