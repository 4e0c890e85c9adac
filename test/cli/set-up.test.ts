import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { driftbench } from "../support/cli.js";
import { fakeOllama } from "../support/fake-server.js";
import { folderWith } from "../support/files.js";

test("what init writes passes doctor and a comparison, and is never overwritten", async () => {
  const [{ env }, cwd] = [await fakeOllama(), folderWith()];
  const command = (...args) => driftbench(args, { cwd, env });
  expect((await command("init", "--model", "ollama:mira")).code).toBe(0);
  expect(readFileSync(join(cwd, "driftbench.yaml"), "utf8")).toContain('userModel: "ollama:mira"');
  const { checks, estimatedSeconds } = (await command("doctor", "--json")).json();
  expect(checks.map(({ name }) => name)).toEqual([
    "settings",
    "detectors",
    "cache",
    "model",
    "context",
    "size",
    "concurrency",
    "time",
  ]);
  expect(estimatedSeconds).toBeGreaterThan(0);
  const report = (await command("run", "--json")).json();
  expect(report.conversations.map(({ turns }) => turns)).toEqual(Array(15).fill(12));
  expect(checks.filter(({ status }) => status !== "ok")).toEqual([]);
  expect((await command("run", "--baseline", report.run.folder, "--seed", "2")).code).toBe(0);
  expect(await command("init")).toMatchObject({ code: 2, stderr: expect.stringContaining("exists already") });
});

test("doctor names a server that is down", async () => {
  const server = await fakeOllama();
  const check = () => driftbench(["doctor", "--model", "ollama:mira"], { cwd: folderWith(), env: server.env });
  expect(await check()).toMatchObject({ code: 0, stdout: expect.stringContaining("ollama:mira answers") });
  server.stop();
  expect(await check()).toMatchObject({ code: 2, stdout: expect.stringContaining("not running") });
});

test("list shows the suites, scenarios and detectors", async () => {
  const { suites, scenarios, detectors } = (await driftbench(["list", "--json"])).json();
  expect(suites.map(({ name }) => name)).toEqual([
    "debate",
    "identity",
    "quick",
    "release",
    "roleplay",
    "standard",
    "weeks",
  ]);
  expect(scenarios.filter(({ languages }) => languages.join() !== "en,de")).toEqual([]);
  expect(detectors.filter(({ gating }) => gating)).toHaveLength(16);
});

test("Ctrl-C stops with 2 and the command that resumes, and a second process is refused meanwhile", async () => {
  const cwd = folderWith();
  const args = ["run", "--model", "ollama:mira", "--user-model", "script", "--turns", "3", "--out", "my run"];
  let second: unknown;
  const server = await fakeOllama({
    async intercept(_body, _response, count) {
      if (count !== 3) return false;
      second = await driftbench(args, { cwd, env: server.env });
      return first.child.kill("SIGINT");
    },
  });
  const first = driftbench(args, { cwd, env: server.env });
  expect(await first).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(
      "To resume: driftbench run --model ollama:mira --user-model script --turns 3 --out 'my run'",
    ),
  });
  expect(second).toMatchObject({ code: 2, stderr: expect.stringContaining("is writing this run") });
  expect(await driftbench(args, { cwd, env: server.env })).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("2 of 6 turns are stored"),
  });
});
