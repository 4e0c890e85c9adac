import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { chosenConcurrency } from "../../bench/commands/concurrency.js";
import { SILENT } from "../../bench/core/progress.js";
import { exportRun, run } from "../../bench/index.js";
import { openModel } from "../../bench/models/open-model.js";
import { changedInputs } from "../../bench/store/changed-inputs.js";
import { batchingEngine, llamaCppServer } from "../support/batching-engine.mjs";
import { fakeModel, ordinaryReply } from "../support/fake-model.js";
import { folderWith } from "../support/files.js";

const engineWith = (slots, settings = {}) => batchingEngine({ slots, spend: () => sleep(1), ...settings });

async function serverWith(engines, settings = {}) {
  const server = await llamaCppServer({ engines, reply: ordinaryReply, ...settings });
  onTestFinished(server.stop);
  return server;
}

/** `mostAtOnce` counts the lanes at the client, where it does not depend on how fast the server is. */
async function hold(server, options = {}) {
  const [said, lanes] = [[], new Set()];
  const out = options.out ?? join(folderWith(), "run");
  const watching = async (name, settings) => {
    const model = await openModel(name, Object.assign(settings, { retryPausesMs: [1, 1] }));
    return { ...model, chat: (request) => lanes.add(request.lane.split(":")[0]) && model.chat(request) };
  };
  const subject = { model: "openai:mira", baseUrl: server.url, userModel: "script", openModel: watching };
  const progress = { ...SILENT, say: (message) => said.push(message) };
  await run({ config: false, languages: ["en"], turns: 3, repeats: 6, ...subject, ...options, progress, out });
  const { inputs } = JSON.parse(readFileSync(join(out, "run.json"), "utf8"));
  const texts = [...exportRun(out)].map(({ messages }) => messages.map(({ content }) => content));
  return { said: said.join("\n"), mostAtOnce: lanes.size, inputs, texts };
}

describe("a run on a server that tells its slots", () => {
  test.each([
    [
      "the script as its user",
      {},
      4,
      "up to 4 conversations at once, because the server has 4 slots and each needs one",
    ],
    ["the model in both roles", { userModel: "openai:mira" }, 2, "4 slots and each needs two"],
    ["another name for the same model as its user", { userModel: "openai:other" }, 2, "each needs two"],
    ["a concurrency of its own", { concurrency: 1 }, 1, "one conversation at a time, because that is the concurrency"],
    ["more than fit", { concurrency: 5 }, 5, "that you set, although the server has 4 slots"],
  ])("with %s", async (_, options, expected, reason) => {
    const { mostAtOnce, said } = await hold(await serverWith({ mira: engineWith(4) }), options);
    expect([mostAtOnce, said]).toEqual([expected, expect.stringContaining(reason)]);
  });

  test.each([
    [4, 3],
    [1, 1],
  ])("behind a router that keeps %d models, each has slots of its own", async (router, expected) => {
    const server = await serverWith({ mira: engineWith(4), "a/b c": engineWith(3) }, { router });
    const { mostAtOnce, inputs } = await hold(server, { userModel: "openai:a/b c" });
    expect([mostAtOnce, inputs.model.contextSize]).toEqual([expected, 32768]);
  });

  test("has the same inputs whatever the number of slots, and whether or not a router had the model loaded", async () => {
    const server = await serverWith({ mira: engineWith(2) }, { router: 4 });
    const before = await hold(server, { contextSize: 4096 });
    server.engines = { mira: engineWith(4) };
    const after = await hold(server, { contextSize: 4096 });
    expect([before.mostAtOnce, after.mostAtOnce]).toEqual([2, 4]);
    expect(after.inputs).toEqual(before.inputs);
    expect(changedInputs(before.inputs, after.inputs)).toEqual([]);
  });
});

test("a server that does not tell gets one conversation at a time, and the run names doctor", async () => {
  const { mostAtOnce, said } = await hold(await serverWith({ mira: engineWith(4) }, { tells: false }));
  expect([mostAtOnce, said]).toEqual([1, expect.stringMatching(/does not tell its slots.*doctor/)]);
});

test("a role whose slots are unknown holds the other back, and one slot still serves two roles", () => {
  const telling = (count) => ({ ...fakeModel(), slots: { count, owner: "a" } });
  const counts = [
    { character: telling(8), user: fakeModel() },
    { character: fakeModel(ordinaryReply, { product: true }), user: telling(8) },
    { character: telling(1), user: telling(1) },
    { character: telling(5), user: telling(5) },
  ].map((cast) => chosenConcurrency({}, cast).count);
  expect(counts).toEqual([1, 1, 1, 2]);
});

describe("slots that share one context", () => {
  const pooled = async (pool) => {
    const engine = engineWith(4, { pool });
    return { seen: engine.seen, ...(await serverWith({ mira: engine }, { contextSize: pool })) };
  };

  test.each([
    ["script", 700],
    ["openai:other", 700],
  ])("end no conversation that fits, with %s as the user", async (userModel, pool) => {
    const options = { userModel, turns: 6, repeats: 4 };
    const alone = await hold(await pooled(pool), { ...options, concurrency: 1 });
    const server = await pooled(pool);
    const { texts, said } = await hold(server, options);
    expect(server.seen.poolFaults).toBeGreaterThan(0);
    expect(texts.map(({ length }) => length)).toEqual([12, 12, 12, 12]);
    expect(texts).toEqual(alone.texts);
    expect(said.match(/share one context/g)).toHaveLength(1);
    expect(said).not.toContain("Trying again");
  });

  test("still end one that does not fit, at the turn where it would end alone", async () => {
    const options = { turns: 20, repeats: 3 };
    const { texts, said } = await hold(await pooled(600), options);
    expect(said.match(/filled the context/g)).toHaveLength(3);
    expect(texts).toEqual((await hold(await pooled(600), { ...options, concurrency: 1 })).texts);
  });

  test("stop the run so that it can resume, when another client keeps them full", async () => {
    const [server, out] = [await serverWith({ mira: engineWith(4, { pool: 10 }) }), join(folderWith(), "run")];
    await expect(hold(server, { out })).rejects.toThrow(/Context size has been exceeded.*resume/);
    server.engines = { mira: engineWith(2) };
    expect((await hold(server, { out })).texts.map(({ length }) => length)).toEqual(Array(6).fill(6));
  });
});
