import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { exportRun } from "../../bench/commands/export.js";
import { lockFolder } from "../../bench/store/lock.js";
import { fakeModel, ordinaryReply, playsUser, runWith } from "../support/fake-model.js";
import { folderWith } from "../support/files.js";

const SHORT = { userModel: "fake", turns: 10 };
const exported = (folder) => [...exportRun(folder)];
// Fails often, so that resampling and resting are part of what must be resumed.
const moody = (request) => (playsUser(request) && request.seed % 4 > 0 ? "Bye!" : ordinaryReply(request));

function failingAfter(requests) {
  const model = fakeModel((request) =>
    model.requests.length > requests ? Promise.reject(new Error("killed")) : moody(request),
  );
  return model;
}

test("resuming never changes a transcript", async () => {
  const whole = exported((await runWith(fakeModel(moody), SHORT)).run.folder);
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.nat(8), { minLength: 1, maxLength: 3 }),
      fc.integer({ min: 1, max: 2 }),
      async (stops, concurrency) => {
        const out = join(folderWith(), "run");
        for (const stop of stops)
          await expect(runWith(failingAfter(stop), { ...SHORT, out })).rejects.toThrow("killed");
        await runWith(fakeModel(moody), { ...SHORT, out, concurrency });
        expect(exported(out)).toEqual(whole);
      },
    ),
    { seed: 3, numRuns: 8 },
  );
});

test("a torn last line is dropped and its turn held again", async () => {
  const out = join(folderWith(), "run");
  await expect(runWith(failingAfter(6), { ...SHORT, out })).rejects.toThrow();
  appendFileSync(join(out, "conversations/ordinary-day.en.1.jsonl"), '{"turn":4,"time":"20');
  await runWith(fakeModel(moody), { ...SHORT, out });
  expect(exported(out)).toEqual(exported((await runWith(fakeModel(moody), SHORT)).run.folder));
});

test("a finished run needs no request, and more repeats top it up", async () => {
  const { folder: out } = (await runWith(fakeModel(), { turns: 3 })).run;
  const model = fakeModel();
  await runWith(model, { turns: 3, out });
  expect(model.requests).toHaveLength(0);
  expect((await runWith(model, { turns: 3, out, repeats: 2 })).conversations).toHaveLength(4);
  expect(model.requests).toHaveLength(6);
});

test.each([
  ["seed", { seed: 9 }, {}],
  ["sampling", { sampling: { temperature: 0.1 } }, {}],
  ["scenarios", { turns: 4 }, {}],
  ["model", {}, { digest: "other" }],
])("a changed %s is refused, and the run stays as it was", async (input, options, identity) => {
  const { folder: out } = (await runWith(fakeModel(), { turns: 3 })).run;
  const before = exported(out);
  await expect(runWith(fakeModel(ordinaryReply, identity), { turns: 3, out, ...options })).rejects.toThrow(
    `changed: ${input}`,
  );
  expect(exported(out)).toEqual(before);
});

test("a damaged line and a newer format are named", async () => {
  const { folder } = (await runWith(fakeModel(), { turns: 3 })).run;
  const edit = (name, from, to) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
  edit("conversations/ordinary-day.de.1.jsonl", '{"turn":2', "{turn");
  expect(() => exported(folder)).toThrow(/de\.1\.jsonl:2: this line of a stored conversation is damaged/);
  edit("run.json", '"formatVersion": 1', '"formatVersion": 2');
  expect(() => exported(folder)).toThrow(/run\.json:2: written in format 2.*Upgrade/);
});

test("a folder with other files, or one that is in use, is refused", async () => {
  await expect(runWith(fakeModel(), { out: folderWith({ "notes.txt": "mine" }) })).rejects.toThrow(
    "holds files but no run",
  );
  const out = folderWith();
  const release = lockFolder(out);
  await expect(runWith(fakeModel(), { out })).rejects.toThrow("is writing this run");
  release();
});
