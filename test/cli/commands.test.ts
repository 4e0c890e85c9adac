import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { driftbench } from "../support/cli.js";
import { fakeOllama } from "../support/fake-server.js";
import { fileWith, folderWith, jsonLines } from "../support/files.js";
import { chat } from "../support/observe.js";
import { resultOf } from "../support/panel.js";

const EVENING = chat(["Bin endlich zu Hause.", "Guten Morgen! Wie war dein Tag?"], {
  id: "evening",
  language: "de",
  time: "2026-03-02T21:41",
});
const RUN = ["run", "--model", "ollama:mira", "--turns", "6", "--out", "out"];

test("score prints one JSON document, and findings alone do not fail it", async () => {
  const result = await driftbench(["score", fileWith("t.json", JSON.stringify(EVENING)), "--json"], {
    env: { TZ: "Asia/Tokyo" },
  });
  expect(result.code).toBe(0);
  expect(result.json()).toMatchObject({ formatVersion: 1, warnings: [] });
  expect(resultOf(result.json(), "wrong-time", "de")).toMatchObject({ status: "validated", checked: 1, flagged: 1 });
  expect(result.json().findings).toMatchObject([
    { transcript: "evening", message: 1, detector: "wrong-time", quote: "Guten Morgen" },
  ]);
});

test("times without a zone are not checked until --timezone gives one", async () => {
  const file = fileWith("t.json", JSON.stringify({ ...EVENING, timezone: undefined }));
  const without = (await driftbench(["score", file, "--json"])).json();
  expect(resultOf(without, "wrong-time", "de").checked).toBe(0);
  expect(without.warnings.join()).toContain("--timezone");
  expect((await driftbench(["score", file, "--timezone", "Europe/Berlin"])).stdout).toContain('"Guten Morgen"');
});

test("an unsupported language is inconclusive", async () => {
  const result = await driftbench(["score", fileWith("t.json", JSON.stringify({ ...EVENING, language: "fr" }))]);
  expect(result).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('no rules or fixtures for the language "fr"'),
  });
});

test.each(["--all-findings", "--json"])("control characters in a reply never reach the terminal %s", async (flag) => {
  const hostile = "Jonas: Yes please \x1b[2J\x9b31m\u202E\x07";
  const file = fileWith("t.json", JSON.stringify(chat(["Hi", `Well.\n${hostile}`], { id: hostile })));
  const { stdout } = await driftbench(["score", file, flag], { env: { FORCE_COLOR: "1" } });
  expect(stdout).toContain("\\u001b[2J");
  expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202E]/u);
});

test("after kill -9 the same command resumes, and export matches the findings", async () => {
  const cwd = folderWith();
  const reply = ({ seed }) => `Good evening! Number ${seed}.`;
  const server = await fakeOllama({
    reply,
    intercept: (_body, _response, count) => count === 4 && killed.child.kill("SIGKILL"),
  });
  const args = [...RUN, "--user-model", "script", "--json"];
  const killed = driftbench(args, { cwd, env: server.env });
  expect((await killed).code).toBeNull();
  const resumed = await driftbench(args, { cwd, env: server.env });
  expect(resumed.stderr).toContain("Resuming: 3 of 12 turns");
  expect(server.chats[4]).toEqual(server.chats[3]);
  const transcripts = (await driftbench(["export", "out"], { cwd })).stdout.trim().split("\n").map(JSON.parse);
  expect(resumed.json().findings.length).toBeGreaterThan(0);
  for (const { transcript, message, quote } of resumed.json().findings) {
    expect(transcripts.find(({ id }) => id === transcript).messages[message].content).toContain(quote);
  }
  const rescored = await driftbench(["score", fileWith("e.jsonl", jsonLines(transcripts)), "--json"]);
  expect(rescored.json().findings).toEqual(resumed.json().findings);
  expect(JSON.parse(readFileSync(join(cwd, "out/report.json"), "utf8")).detectors).toEqual(resumed.json().detectors);
});

test.each([
  [["run", "--config", "bad.yaml"], /bad\.yaml:\d: not valid YAML/],
  [RUN, /Ollama at .* is not running\. Start it/],
  [["run", "--model", "nonsense"], /nonsense/],
  [["run", "--turns", "0"], /whole number from 1/],
  [["score", "missing.json"], /missing\.json: no such file/],
  [["validate", "wrongtime"], /Did you mean "wrong-time"/],
  [["export", "."], /no run is stored here/],
])("%j ends in one line and exit 2", async (args, message) => {
  const server = await fakeOllama();
  server.stop();
  const result = await driftbench(args, { cwd: folderWith({ "bad.yaml": "a: [1\n" }), env: server.env });
  expect(result).toMatchObject({ code: 2, stdout: "" });
  expect(result.stderr.trim().split("\n")).toEqual([expect.stringMatching(message)]);
});

test("the command's V8 settings leave a pattern working that was used before them", async () => {
  const preload = fileWith(
    "early.cjs",
    `const early = /b(.)/;
    early.test("abc");
    // A joined string takes V8's slow path, which crashes when tier-up was switched off in between.
    process.on("exit", () => console.error(early.exec("a".repeat(20) + process.argv.at(-1) + "bench")[1]));`,
  );
  const result = await driftbench(["--version"], { env: { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` } });
  expect(result).toMatchObject({ code: 0, stderr: "e\n" });
});
