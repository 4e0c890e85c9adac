import { execFile, execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzipSync, gzipSync } from "node:zlib";
import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { pathsIn } from "../../bench/commands/input-paths.js";
import { checkOutputs } from "../../bench/commands/output-guard.js";
import {
  capture,
  compare,
  init,
  label,
  merge,
  newDetector,
  report,
  run,
  saveBaseline,
  score,
} from "../../bench/index.js";
import { CLI, driftbench } from "../support/cli.js";
import { fakeModel, runWith } from "../support/fake-model.js";
import { folderWith, jsonLines, sharedFolder } from "../support/files.js";

const CHAT =
  "role,content\nuser,How was your day at the harbour?\nassistant,It was calm and the boats came in early.\n";
const MESSAGES = [
  { role: "user", content: "How was your day at the harbour?" },
  { role: "assistant", content: "As an AI language model, I do not have days." },
];
const FILES = {
  "chat.csv": CHAT,
  "logs/a.jsonl": jsonLines([{ messages: MESSAGES }]),
  "logs/b.txt": "Anna: How was your day?\nMira: It was calm.\nAnna: Good to hear.\nMira: And yours?\n",
  "persona.md": "You are Mira, who keeps the harbour.",
  "settings.conf": "turns: 1\n",
  "suite.yaml": "persona: persona.md\nscenarios: [ordinary-day]\n",
  "bot.mjs": 'export { default } from "./helper.mjs";',
  "helper.mjs": 'export default () => "Hello.";',
  "model.gguf": "GGUF\0\0",
  "weights/merges.txt": "a b",
  "notes.md": "mine",
};
const SMALL = { languages: ["en"], turns: 1, scenarios: ["ordinary-day"] };
const stored = sharedFolder();
const read = (file) => fs.readFileSync(file, "utf8");

beforeAll(async () => {
  await runWith(fakeModel(), { ...SMALL, out: join(stored, "run") });
  await runWith(fakeModel(undefined, { name: "other" }), { ...SMALL, repeats: 2, out: join(stored, "other") });
  await runWith(fakeModel(), { ...SMALL, shard: "1/1", out: join(stored, "shard") });
  saveBaseline(join(stored, "run"), join(stored, "base.json.gz"));
});

beforeEach(() => {
  const [before, folder] = [process.cwd(), folderWith(FILES)];
  fs.cpSync(stored, folder, { recursive: true });
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
});

/** Every entry with its inode, so that a file that was replaced by an equal one shows too. */
function snapshot(folder = ".") {
  return fs.readdirSync(folder).flatMap((name) => {
    const [path, stats] = [join(folder, name), fs.lstatSync(join(folder, name))];
    return [[path, stats.ino, stats.isFile() && read(path)], ...(stats.isDirectory() ? snapshot(path) : [])];
  });
}

const shell = (script) =>
  promisify(execFile)("bash", ["-c", script], { env: { ...process.env, DB: `${process.execPath} ${CLI}` } }).catch(
    (fault) => fault,
  );

describe("a refusal names the file and a remedy, and nothing is asked or written", () => {
  const subject = fakeModel();
  const held = (options) => runWith(subject, { ...SMALL, out: "new", ...options });
  const yes = async () => "yes";

  beforeEach(() => {
    fs.symlinkSync("logs", "linked");
    fs.symlinkSync("run", "latest");
    fs.symlinkSync("run/conversations", "talks");
    fs.symlinkSync("persona.md", "to-persona.html");
    fs.symlinkSync("run/conversations/new.jsonl", "dangling.csv");
    fs.symlinkSync("circle.csv", "circle.csv");
    fs.linkSync("persona.md", "twin.md");
    fs.linkSync("run/run.json", "twin.html");
    fs.symlinkSync("../persona.md", "other/compare-run.html");
    fs.writeFileSync("r.xml", '<testsuites failures="0"/>');
  });

  test.each([
    [
      "chat.csv: --csv would write over an input. Give --csv another path.",
      () => score(["chat.csv"], { csv: "chat.csv", junit: "r.xml" }),
    ],
    ["an input, chat.csv", () => score(["chat.csv"], { csv: "absent/../chat.csv" })],
    ["an input, chat.csv", () => score(["chat.csv"], { csv: "talks/../../chat.csv" })],
    ["an input, logs/b.txt", () => score(["logs/b.txt"], { markdown: "linked/b.txt" })],
    ["a chat log", () => score(["logs"], { markdown: "linked/b.txt" })],
    ["a chat log", () => score(["logs"], { csv: "chat.csv" })],
    ["an input, persona.md", () => score(["chat.csv"], { persona: "persona.md", markdown: "twin.md" })],
    ["an input, persona.md", () => held({ persona: { en: "persona.md" }, html: "to-persona.html" })],
    ["an input, persona.md", () => compare("run", "other", { persona: "persona.md" })],
    ["an input", () => held({ config: "settings.conf", csv: "settings.conf" })],
    ["an input", () => held({ suite: "suite.yaml", scenarios: undefined, markdown: "persona.md" })],
    ["an input", () => held({ inputs: { files: ["r.xml"] }, junit: "r.xml" })],
    ["an input", () => held({ model: "model.gguf", html: "model.gguf" })],
    ["a file of the input weights", () => held({ model: "weights:Q4_0", html: "weights/merges.txt" })],
    ["an input", () => held({ baseline: "base.json.gz", html: "base.json.gz" })],
    ["an input", () => score(["chat.csv"], { fixtures: ["logs/a.jsonl"], csv: "logs/a.jsonl" })],
    ["an input", () => score(["chat.csv"], { plugins: ["bot.mjs"], csv: "bot.mjs" })],
    ["an input, run/run.json", () => score(["run"], { html: "twin.html" })],
    ["code", () => run({ bot: { module: "bot.mjs" }, html: "helper.mjs" })],
    ["run.json belongs to the run in run", () => report("run", { html: "latest/run.json" })],
    ["RUN.JSON belongs to the run in other", () => score(["run"], { html: "other/RUN.JSON" })],
    ["stages.json belongs", () => score(["chat.csv"], { csv: "run/stages.json" })],
    ["report.html belongs", () => score(["run"], { csv: "run/report.html" })],
    ["conversations belongs", () => score(["chat.csv"], { csv: "talks/new.csv" })],
    ["conversations belongs", () => score(["chat.csv"], { csv: "dangling.csv" })],
    ["run.json belongs to the run in new", () => held({ html: "new/run.json" })],
    ["the folder of the run", () => held({ html: "new" })],
    ["conversations belongs", () => held({ out: "talks/new" })],
    ["its own baseline", () => held({ baseline: "latest", out: "run" })],
    ["conversations belongs to the run in new", () => merge(["shard"], { out: "new", csv: "new/conversations/a.csv" })],
    [
      "--markdown and --csv would both write here",
      () => score(["chat.csv"], { markdown: "logs/r.txt", csv: "linked/R.txt" }),
    ],
    ["--html and --csv would both write here", () => score(["chat.csv"], { html: "r", csv: "r/r.csv" })],
    ["a folder, not a file", () => held({ html: "logs" })],
    ["a file, not a folder", () => held({ html: "notes.md/r.html" })],
    ["in a circle", () => score(["chat.csv"], { csv: "circle.csv" })],
    ["an input", () => saveBaseline("base.json.gz", "./base.json.gz")],
    ["conversations belongs", () => saveBaseline("run", "talks/b.json.gz")],
    ["an input", () => label(["logs/a.jsonl"], yes, { labels: "linked/a.jsonl" })],
    ["a chat log", () => label(["logs"], yes, { labels: "logs/a.jsonl" })],
    ["conversations belongs", () => label(["logs"], yes, { labels: "talks/ordinary-day.en.1.jsonl" })],
    ["conversations belongs", () => capture("logs/a.jsonl", { out: "talks" })],
    ["conversations belongs", () => init({ out: "talks" })],
    ["conversations belongs", () => newDetector("mine", { out: "talks" })],
  ])("%s (%#)", async (message, command) => {
    const before = snapshot();
    await expect((async () => command())()).rejects.toMatchObject({
      name: "BenchError",
      message: expect.stringContaining(message),
    });
    expect([snapshot(), subject.requests]).toEqual([before, []]);
  });

  test.each([
    ["score - --csv chat.csv --junit r.xml < chat.csv", "standard input"],
    ["score chat.csv --markdown notes.md >> notes.md", "standard output"],
    ["score chat.csv --csv out >> chat.csv", "an input"],
  ])("%s", async (command, message) => {
    fs.symlinkSync("/dev/fd/1", "out");
    const before = snapshot();
    expect(await shell(`$DB ${command}`)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(snapshot()).toEqual(before);
  });
});

test("reports are written again over earlier ones, among the logs and in the run's folder", async () => {
  const among = { html: "logs/r.html", markdown: "logs/r.txt", junit: "logs/r.xml", csv: "logs/r.csv" };
  for (const _ of [1, 2]) {
    expect((await score(["logs/a.jsonl"], among)).files).toHaveLength(4);
    expect((await report("run", { csv: "run/findings.csv" })).files).toEqual(["run/report.html", "run/findings.csv"]);
  }
  fs.rmSync("logs/b.txt");
  expect((await score(["logs"], among)).conversations).toHaveLength(1);
});

test("another file is replaced, also by the commands that check their outputs twice", async () => {
  await runWith(fakeModel(), { ...SMALL, markdown: "notes.md" });
  await merge(["shard"], { out: "whole", markdown: "persona.md" });
  for (const file of ["notes.md", "persona.md"]) expect(read(file)).toMatch(/^## driftbench/);
});

test("labels are added to in the folder that is read, and are not taken for a log", async () => {
  fs.rmSync("logs/b.txt");
  const labelled = () => label(["logs"], async () => "yes", { labels: "logs/labels.jsonl" });
  expect([(await labelled()).saved > 0, (await labelled()).saved]).toEqual([true, 0]);
});

test("a link stays and its target is written, with the permissions that it had", async () => {
  fs.chmodSync("notes.md", 0o640);
  const links = {
    "r.md": "notes.md",
    "r.csv": "made/later.csv",
    "b.json.gz": "kept/b.gz",
    "scenario.yaml": "s.yaml",
    "case.yaml": "c.yaml",
  };
  for (const [link, target] of Object.entries(links)) fs.symlinkSync(target, link);
  await score(["chat.csv"], { markdown: "r.md", csv: "r.csv" });
  expect([read("notes.md"), fs.statSync("notes.md").mode & 0o777]).toEqual([
    expect.stringMatching(/^## driftbench/),
    0o640,
  ]);
  await expect(score(["gone"], { markdown: "r.md" })).rejects.toThrow("no such file");
  expect(read("notes.md")).toContain("No verdict");
  saveBaseline("run", "b.json.gz");
  await capture("logs/a.jsonl", { out: "case.yaml" });
  init();
  for (const [link, target] of Object.entries(links))
    expect([fs.readlinkSync(link), fs.statSync(target).size > 0]).toEqual([target, true]);
});

test("a pipe and a descriptor are written into", async () => {
  execFileSync("mkfifo", ["fifo"]);
  fs.symlinkSync("/dev/fd/1", "out");
  fs.writeFileSync("job.log", "before\n");
  const result = await shell(
    `timeout 100 cat fifo > page & $DB score chat.csv --html fifo --markdown out --junit >(cat > junit) >> job.log; wait; wait $!`,
  );
  expect(result.stderr).not.toContain("error");
  expect([fs.lstatSync("fifo").isFIFO(), fs.readlinkSync("out")]).toEqual([true, "/dev/fd/1"]);
  expect(read("page")).toMatch(/^<!doctype html>.*<\/html>\s*$/s);
  expect(read("junit")).toContain("</testsuites>");
  expect(read("job.log")).toMatch(/^before\n## driftbench/);
  // Here standard output is a socket, which takes less than a page at once.
  expect((await driftbench(["score", "chat.csv", "--html", "out"])).stdout).toMatch(/^<!doctype html>.*<\/html>/s);
});

test("a device is written into, by several outputs too", async ({ skip }) => {
  // A null device of the test's own, so that a fault cannot replace the machine's.
  if ((await shell("mknod null c 1 3 && echo > null")).code) skip();
  await score(["chat.csv"], { html: "null", csv: "null" });
  expect(fs.lstatSync("null").isCharacterDevice()).toBe(true);
});

describe("a baseline that is replaced", () => {
  test("is named and kept, each time under a name of its own", async () => {
    const first = fs.readFileSync("base.json.gz");
    const { stdout } = await driftbench(["baseline", "other", "--out", "base.json.gz"]);
    expect(stdout).toMatch(
      /It replaced the custom run of fake, started 20\S+ \(1 conversation\)\.\nThat is kept as base.former-1.json.gz/,
    );
    const second = fs.readFileSync("base.json.gz");
    expect((await driftbench(["baseline", "run", "--out", "base.json.gz", "--json"])).json().replaced).toMatchObject({
      keptAs: "base.former-2.json.gz",
      run: { model: "other", conversations: 2 },
    });
    expect(saveBaseline("other", "base.json.gz").replaced.keptAs).toBe("base.former-1.json.gz");
    expect([1, 2].map((count) => fs.readFileSync(`base.former-${count}.json.gz`))).toEqual([first, second]);
  });

  test("is not kept if it held the same run, however that was packed", () => {
    fs.writeFileSync("base.json.gz", gzipSync(gunzipSync(fs.readFileSync("base.json.gz")), { level: 1 }));
    expect(saveBaseline("run", "base.json.gz")).toMatchObject({ unchanged: true, replaced: undefined });
    expect(fs.readdirSync(".").filter((name) => name.includes("former"))).toEqual([]);
  });

  test("is kept if it cannot be read", () => {
    const damaged = fs.readFileSync("base.json.gz").subarray(0, 99);
    fs.writeFileSync("base.json.gz", damaged);
    expect(saveBaseline("run", "base.json.gz").replaced).toEqual({ keptAs: "base.former-1.json.gz" });
    expect(fs.readFileSync("base.former-1.json.gz")).toEqual(damaged);
  });
});

test("a table of any layout is kept, and a placeholder in the way is not", () => {
  const folder = folderWith({
    "who.csv": "who,said\nKit,Hi\n",
    "sum.md": "Build: ok\nTests: fine\nBuild: ok\nTests: fine\n",
    "empty.csv": "",
  });
  const claimsOn = (name) => checkOutputs([{ file: join(folder, name), flag: "--csv" }]);
  expect(() => claimsOn("who.csv")).toThrow("a chat log, code or data");
  expect([claimsOn("sum.md").length, claimsOn("empty.csv").length]).toEqual([1, 0]);
  expect(pathsIn({ suite: "release", scenarios: ["weeks", "mine.yaml"] })).toEqual(["mine.yaml"]);
});
