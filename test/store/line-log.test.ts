import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTick } from "node:timers/promises";
import { beforeEach, expect, test, vi } from "vitest";
import { withLineLog } from "../../bench/core/line-log.js";
import { folderWith } from "../support/files.js";

/** The flushes that have begun. Each ends when the test calls it. */
const flushes = vi.hoisted(() => []);

vi.mock("node:fs", async (original) => ({ ...(await original()), fsync: (_descriptor, done) => flushes.push(done) }));

beforeEach(() => {
  flushes.length = 0;
});

const full = () => Object.assign(new Error("no space left on device"), { code: "ENOSPC" });

test("lines are in the file at once, and the log ends only after a flush that began after the last of them", async () => {
  const file = join(folderWith(), "new", "log.jsonl");
  const ended = vi.fn();
  const writing = withLineLog(file, async (append) => {
    append(1);
    await nextTick();
    append(2);
    append(3);
  }).then(ended);
  expect(readFileSync(file, "utf8")).toBe("1\n");
  await vi.waitFor(() => expect(readFileSync(file, "utf8")).toBe("1\n2\n3\n"));
  flushes[0]();
  await nextTick();
  expect([flushes.length, ended.mock.calls.length]).toEqual([2, 0]);
  flushes[1]();
  await writing;
  expect(flushes).toHaveLength(2);
});

test.each([
  ["the next line", (append) => append(2)],
  ["the end", () => undefined],
])("a flush that fails is reported at %s, and nothing is written after it", async (_when, goOn) => {
  const file = join(folderWith(), "log.jsonl");
  const writing = withLineLog(file, async (append) => {
    append(1);
    await nextTick();
    flushes[0](full());
    await nextTick();
    goOn(append);
  });
  await expect(writing).rejects.toThrow(/log\.jsonl.*the disk is full/);
  expect(readFileSync(file, "utf8")).toBe("1\n");
});
