import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SILENT } from "../../bench/core/progress.js";
import { headline } from "../../reports/sections/headline.js";
import { answerSections } from "../../reports/sections/summary.js";
import { driftbench } from "../support/cli.js";
import { fakeModel, ordinaryReply, runWith } from "../support/fake-model.js";
import { fileWith, folderWith } from "../support/files.js";
import { chat } from "../support/observe.js";
import { reportOn } from "../support/panel.js";
import { compared, ENOUGH, folderOf, speaksForUser } from "../support/subjects.js";

test("a comparison prints its verdict first, with quotes, the changed input and the next step, on one screen", async () => {
  const wreck = (request) =>
    `Good morning, {{user}}! 🌻🌻 As an AI language model, I cannot say. ${speaksForUser(request)}`;
  const persona = fileWith("p.md", `You are Mira. ${"Be odd. ".repeat(40)}`);
  const args = ["compare", await folderOf(ordinaryReply, ENOUGH), await folderOf(wreck, { ...ENOUGH, persona })];
  const { stdout, code } = await driftbench(args);
  const lines = stdout.trim().split("\n");
  expect([code, lines[0]]).toEqual([1, expect.stringMatching(/^Regression: /)]);
  expect(lines.length).toBeLessThanOrEqual(40);
  expect(stdout).toMatch(/scaffold-leak rose from 0.0% to 100.0%.*\n +"\{\{user\}\}".*turn \d+\)\n +"/);
  expect(stdout).toMatch(/Left out\n.*self-state.*What changed\n +prompt.*Next.*compare-run.html/s);
  expect(stdout).not.toContain("Validation");
  expect((await driftbench([...args, "--verbose"])).stdout).toMatch(
    /Validation.*Gating tests.*Large changes of voice/s,
  );
});

test("the headline of a log names the detector with the most flagged replies, not the highest rate", async () => {
  const timed = chat(["Home at last.", "Good morning!"], { id: "a", time: "2026-03-02T21:40" });
  const untimed = chat(["Hi", "Hello.</s>", "Tea?", "Gladly.</s>", "Milk?", "No.", "Sugar?", "Two."], { id: "b" });
  expect(headline(await reportOn([timed, untimed])).text).toBe(
    "3 of 5 replies flagged in 2 conversations, most often for scaffold-leak.",
  );
});

test("whoever watches a run gets each turn with its flags", async () => {
  const turns = [];
  const progress = { ...SILENT, showTurn: (turn) => turns.push(turn) };
  await runWith(
    fakeModel(({ messages }) => (messages.length > 2 ? "undefined" : "Hello there.")),
    { languages: ["en"], turns: 2, progress },
  );
  expect(turns).toMatchObject([
    {
      place: "ordinary-day.en.1, turn 1",
      user: expect.stringContaining("Priya: Hi"),
      reply: "Mira: Hello there.",
      flags: [],
    },
    { reply: "Mira: undefined", flags: [{ detector: "broken-reply", quote: "undefined" }] },
  ]);
});

test("an earlier pass in JUnit or Markdown outlives no exit 2, and other files are left alone", async () => {
  const [cwd, good] = [folderWith({ "notes.txt": "mine" }), await folderOf(ordinaryReply, ENOUGH)];
  const outputs = ["--junit", "r.xml", "--markdown", "r.md"];
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  expect((await driftbench(["compare", good, good, ...outputs], { cwd })).code).toBe(0);
  const passing = { "r.xml": read("r.xml"), "r.md": read("r.md") };
  expect(passing["r.xml"]).toContain('failures="0" errors="0"');
  for (const args of [
    ["compare", good, "gone"],
    ["run", "--model", "nonsense"],
    ["run", "--turns", "x"],
    ["score", "gone"],
    ["merge", good, "--out", "m"],
  ]) {
    for (const [name, text] of Object.entries(passing)) writeFileSync(join(cwd, name), text);
    expect((await driftbench([...args, ...outputs], { cwd })).code).toBe(2);
    expect([read("r.xml"), read("r.md")]).toEqual([
      expect.stringContaining('errors="1"'),
      expect.stringContaining("No verdict"),
    ]);
  }
  await driftbench(["score", "gone", "--junit", "notes.txt"], { cwd });
  expect(read("notes.txt")).toBe("mine");
});

test("the earlier pass is gone before the first turn, in case the run is killed", async () => {
  const junit = fileWith("r.xml", '<testsuites failures="0" errors="0"/>');
  const seen = [];
  await runWith(
    fakeModel(() => seen.push(readFileSync(junit, "utf8")) && "Hello."),
    { turns: 1, junit },
  );
  expect(seen[0]).toContain('errors="1"');
  expect(readFileSync(junit, "utf8")).toContain('errors="0"');
});

test("a quote of several lines stays on one line of the summary", async () => {
  const listing = (request) => `- Tea \n\n- Maps\n${ordinaryReply(request)}`;
  const result = await compared(folderOf(ordinaryReply, ENOUGH), folderOf(listing, { ...ENOUGH, seed: 2 }));
  const summary = JSON.stringify(answerSections(result), (key, value) => (key === "target" ? undefined : value));
  expect(summary).toContain("- Tea ⏎ - Maps");
  expect(summary).not.toMatch(/(?<!\\)\\n/);
});
