import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test, vi } from "vitest";
import { defaultsOf, listSources } from "../../bench/commands/sources.js";
import { capture, doctor, label, run, score } from "../../bench/index.js";
import { driftbench } from "../support/cli.js";
import { fakeOllama } from "../support/fake-server.js";
import { folderWith, jsonLines } from "../support/files.js";

const messages = [
  { role: "user", content: "Bin endlich zu Hause.", time: "2026-03-02T21:40" },
  { role: "assistant", content: "Guten Morgen! Wie war dein Tag?", time: "2026-03-02T21:41" },
];
const LOGS = {
  "a.csv": "role,content\nuser,Hi\n",
  "b.log": "22.03.26, 21:40 - Jonas: Hi\n",
  "c/d.txt": "User: Hi\nMore\nBot: Ho\n",
  "cut.json": '{"messages": [{"role": "user"',
  "e.jsonl": jsonLines([{ messages }]),
  "f.yaml": "- role: user\n  content: Hi\n",
};
const OTHERS = {
  "README.txt": "User: Hi\nBot: Ho\n",
  "notes.txt": "Shopping: eggs\nand so on\nLater: call Ann\n",
  "server.log": "2026-03-02 21:40:00 INFO: started\n2026-03-02 21:41:00 ERROR: stopped\n",
  "scores.csv": "round,agent,score\n1,pros,0.5\n",
  "scores.json": '{"pros": {"agent": "a", "score": 1}}',
  "driftbench.yaml": "character: Mira\nmodel: ollama:x\n",
  "empty.txt": "",
};

test("a folder gives its logs, damaged ones too, and names all that it skipped", () => {
  const unread = { "export.zip": "PK", "chat.log.1": "User: Hi\nBot: Ho\n" };
  const folder = folderWith({ ...LOGS, ...OTHERS, ...unread, "photo.jpg": "" });
  const { sources, warnings } = listSources([folder]);
  expect(sources.map((file) => relative(folder, file).replace("\\", "/"))).toEqual(Object.keys(LOGS));
  const names = Object.keys({ ...OTHERS, ...unread }).sort();
  expect(warnings).toEqual([expect.stringMatching(`^Skipped 9 files in .*: ${names.join(", ")}\\. `)]);
});

test("a file that is named is never skipped, and a folder without logs is an error", () => {
  const folder = folderWith(OTHERS);
  const sources = [join(folder, "README.txt"), "-"];
  expect(listSources(sources)).toEqual({ sources, warnings: [] });
  expect(() => listSources([folder])).toThrow("no run or transcript here (skipped: README.txt");
});

test("every command that scans a folder returns what it skipped, and every report shows it", async () => {
  const log = jsonLines([{ language: "de", timezone: "Europe/Berlin", messages }]);
  const folder = folderWith({ "e.jsonl": log, "scores.csv": OTHERS["scores.csv"] });
  const out = folderWith();
  const files = { html: join(out, "r.html"), markdown: join(out, "r.md"), junit: join(out, "r.xml") };
  const stored = join(out, "runs", "one");
  vi.stubEnv("OLLAMA_HOST", (await fakeOllama()).url);
  const replay = { config: false, scenarios: [folder], model: "ollama:mira", repeats: 1 };
  const results = [
    await score([folder], { config: false, ...files }),
    await label([folder], async () => "quit", { config: false, labels: join(out, "l.jsonl") }),
    await capture(folder, { config: false, out: join(out, "c.yaml") }),
    await run({ ...replay, out: stored }),
  ];
  writeFileSync(join(out, "runs", "scores.csv"), OTHERS["scores.csv"]);
  cpSync(stored, join(out, "before"), { recursive: true });
  for (const baseline of [undefined, join(out, "before")])
    results.push(await score([join(out, "runs")], { config: false, baseline }));
  const SKIPPED = /Skipped 1 file in .*scores\W+csv/;
  for (const { warnings } of results) expect(warnings).toContainEqual(expect.stringMatching(SKIPPED));
  for (const file of Object.values(files)) expect(readFileSync(file, "utf8")).toMatch(SKIPPED);
  expect((await doctor(replay)).checks[0]).toMatchObject({ status: "warning", detail: expect.stringMatching(SKIPPED) });
});

test("the library checks the options that the flags check", () => {
  expect(() => defaultsOf({ sessionGap: 0 }, {})).toThrow("a session gap cannot be 0");
  expect(() => defaultsOf(JSON.parse('{"dateOrder": "ymd"}'), {})).toThrow("Use dmy or mdy");
});

test("score reads standard input", async () => {
  const input = messages.map(({ role, content, time }) => `[3/2/26, ${time.slice(11)}] ${role}: ${content}\n`).join("");
  const args = ["score", "-", "--json", "--language", "de", "--timezone", "Europe/Berlin"];
  expect(await driftbench(args, { input })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/standard input:1: .*--date-order/),
  });
  const { findings } = (await driftbench([...args, "--date-order", "mdy"], { input })).json();
  expect(findings).toMatchObject([{ transcript: "stdin", message: 1, detector: "wrong-time" }]);
});
