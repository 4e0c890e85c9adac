import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { defaultsOf, listSources } from "../../bench/commands/sources.js";
import { SILENT } from "../../bench/core/progress.js";
import { driftbench } from "../support/cli.js";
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

test("a folder gives its logs, damaged ones too, and says what it skipped", () => {
  const folder = folderWith({ ...LOGS, ...OTHERS });
  const said = [];
  const found = listSources([folder], { ...SILENT, say: (message) => said.push(message) });
  expect(found.map((file) => relative(folder, file).replace("\\", "/"))).toEqual(Object.keys(LOGS));
  expect(said).toEqual([expect.stringMatching(/^Skipped, as no chat log: .*README\.txt/)]);
});

test("a file that is named is never skipped, and a folder without logs is an error", () => {
  const folder = folderWith(OTHERS);
  expect(listSources([join(folder, "README.txt"), "-"])).toEqual([join(folder, "README.txt"), "-"]);
  expect(() => listSources([folder])).toThrow("no run or transcript here");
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
