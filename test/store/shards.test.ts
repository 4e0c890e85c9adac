import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { exportRun, merge, score } from "../../bench/index.js";
import { fakeModel, ordinaryReply, runWith } from "../support/fake-model.js";
import { folderWith } from "../support/files.js";
import { folderOf, speaksForUser } from "../support/subjects.js";

const SUITE = { turns: 3, repeats: 2 };
const shard = async (part, options = {}) =>
  (await runWith(fakeModel(), { ...SUITE, shard: part, ...options })).run.folder;
const merged = (paths, out = join(folderWith(), "merged")) => merge(paths, { config: false, out });

test("merged shards equal the single run", async () => {
  const single = await runWith(fakeModel(), SUITE);
  const whole = await merged([await shard("3/3"), await shard("1/3"), await shard("2/3")]);
  expect([...exportRun(whole.run.folder)]).toEqual([...exportRun(single.run.folder)]);
  expect(whole.detectors).toEqual(single.detectors);
  expect(whole.warnings).toEqual(single.warnings);
});

test.each([
  ["shard 2/2 is missing", async () => []],
  ["shard 1/2 is there twice", async () => [await shard("1/2")]],
  ["differs from the first in: seed", async () => [await shard("2/2", { seed: 9 })]],
  ["differs from the first in: shards", async () => [await shard("2/3")]],
  ["is no shard", async () => [await shard(undefined)]],
])("%s", async (message, others) => {
  const out = join(folderWith(), "merged");
  await expect(merged([await shard("1/2"), ...(await others())], out)).rejects.toThrow(message);
  expect(existsSync(out)).toBe(false);
});

test("an unfinished shard is refused", async () => {
  const out = join(folderWith(), "run");
  await expect(
    runWith(
      fakeModel(() => Promise.reject(new Error("down"))),
      { ...SUITE, shard: "2/2", out },
    ),
  ).rejects.toThrow("down");
  await expect(merged([await shard("1/2"), out])).rejects.toThrow("unfinished");
});

test("concurrency keeps that many requests in flight, and changes no transcript", async () => {
  const flight = { now: 0, most: 0 };
  const slow = async (request) => {
    flight.most = Math.max(flight.most, ++flight.now);
    await sleep(request.seed % 5);
    flight.now--;
    return ordinaryReply(request);
  };
  const [together, alone] = [
    await runWith(fakeModel(slow), { ...SUITE, concurrency: 3 }),
    await runWith(fakeModel(), SUITE),
  ];
  expect(flight.most).toBe(3);
  expect([...exportRun(together.run.folder)]).toEqual([...exportRun(alone.run.folder)]);
});

test("merge compares with the baseline that the shards were run with, and stops if that is gone", async () => {
  const baseline = await folderOf();
  const part = async (one) => (await runWith(fakeModel(speaksForUser), { baseline, shard: one })).run.folder;
  const shards = [await part("1/2"), await part("2/2")];
  const whole = await merged(shards);
  expect(whole.verdict).toBe("regression");
  expect((await score([whole.run.folder], { config: false })).verdict).toBe("regression");
  rmSync(baseline, { recursive: true });
  const out = join(folderWith(), "merged");
  await expect(merged(shards, out)).rejects.toThrow("Name it with --baseline");
  expect(existsSync(out)).toBe(false);
});
