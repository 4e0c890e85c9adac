import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { expect, test } from "vitest";
import { configOf } from "../../bench/commands/options.js";
import { readReplayedLogs } from "../../bench/commands/replayed-logs.js";
import { capture, label, score, validate } from "../../bench/index.js";
import { driftbench } from "../support/cli.js";
import { fileWith, folderWith, jsonLines } from "../support/files.js";
import { lines, read, said } from "./read.js";

const at = (minute) => `2026-03-02T21:4${minute}`;
const csv = (rows) => stringify(rows, { header: true, cast: { boolean: String } });
const ROWS = [
  { room: 7, from_bot: false, words: "Back at last.", written: at(0), state: "sent" },
  { room: 9, from_bot: false, words: "Any tea left?", written: at(1), state: "sent" },
  { room: 7, from_bot: true, words: "Good morning! How was it?", written: at(2), state: "sent" },
  { room: 9, from_bot: true, words: "Never mind.", written: at(3), state: "draft" },
];
const FLAT = { groupBy: "room", assistant: { from_bot: true }, text: "words", time: "written" };
const BOTH = ["u:Back at last. a:Good morning! How was it?", "u:Any tea left? a:Never mind."];
const NESTED = { shop: { rooms: [7, 9].map((id) => ({ id, posts: ROWS.filter(({ room }) => room === id) })) } };
const formatIn = (yaml) => configOf({ config: fileWith("driftbench.yaml", yaml) }).logFormat;

test.each([
  ["t.json", ROWS],
  ["t.jsonl", jsonLines(ROWS)],
  ["t.csv", `Dump of Monday\n${csv(ROWS)}`],
])("one mapping reads flat rows from %s", async (name, content) => {
  const all = await read(name, content, { logFormat: { ...FLAT, skip: { state: ["draft", "deleted"] } } });
  expect(all.map((one) => [one.id, ...said(one)])).toEqual([
    ["7", ["user", "Back at last.", at(0)], ["assistant", "Good morning! How was it?", at(2)]],
    ["9", ["user", "Any tea left?", at(1)]],
  ]);
});

test.each([
  ["t.json", ROWS],
  ["t.jsonl", jsonLines(ROWS)],
  ["t.csv", csv(ROWS)],
  ["newest-first.csv", csv(ROWS.toReversed())],
  ["wrapped.json", { result: { rows: ROWS } }],
  ["nested.json", NESTED],
  ["a-chat-a-line.jsonl", jsonLines(NESTED.shop.rooms)],
  ["json-in-a-cell.csv", csv(NESTED.shop.rooms)],
  ["by-id.json", Object.fromEntries(NESTED.shop.rooms.map(({ id, posts }) => [`room${id}`, posts]))],
  [
    "deep.json",
    ROWS.map(({ room, from_bot, words }) => ({ room, by: { kind: from_bot ? "bot" : "human" }, "a: b": { words } })),
  ],
])("the mapping that the error shows for %s reads it, once pasted", async (name, content) => {
  const { message } = await read(name, content).catch((error) => error);
  const [pasted] = /logFormat: .*$/.exec(message);
  expect(lines(await read(name, content, { logFormat: formatIn(pasted) })).sort()).toEqual(BOTH.toSorted());
});

test("what the keys do not tell is left open, and who the character is is asked", async () => {
  await expect(read("t.csv", "q,a\nAny tea left?,Only the green.\n")).rejects.toThrow(
    'Its keys are "q", "a". Fill in each KEY, and put this into driftbench.yaml: logFormat: { prompt: KEY, reply: KEY }',
  );
  const rows = ROWS.slice(0, 3).map(({ words }, index) => ({ side: index % 2, words }));
  await expect(read("t.json", rows)).rejects.toThrow("logFormat: { speaker: side, text: words }");
  await expect(read("t.json", rows, { logFormat: { speaker: "side", text: "words" } })).rejects.toThrow(
    'one of: "0", "1"',
  );
});

test("many long keys leave room for the mapping", async () => {
  const row = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`${"long_".repeat(10)}${index}`, 1]));
  const { stderr } = await driftbench(["score", fileWith("t.json", JSON.stringify([row]))]);
  expect(stderr).toMatch(/ and \d+ more\. .*logFormat: \{ speaker: KEY, text: KEY \}/);
});

test("the command line prints a file's keys as text, and the mapping works in the config", async () => {
  const folder = folderWith({ "dump.json": JSON.stringify(ROWS), "odd.json": '[{"\\u001b[2Jx\\ny": 1}]' });
  const odd = await driftbench(["score", join(folder, "odd.json")]);
  expect([odd.code, odd.stderr.trimEnd().split("\n").length, odd.stderr.includes("\u001b")]).toEqual([2, 1, false]);
  const args = ["score", join(folder, "dump.json"), "--json", "--language", "en", "--timezone", "UTC"];
  const { code, stderr } = await driftbench(args);
  const config = fileWith("driftbench.yaml", /logFormat: .*/.exec(stderr)[0]);
  const { findings } = (await driftbench([...args, "--config", config])).json();
  expect([code, findings]).toMatchObject([2, [{ transcript: "7", message: 1, detector: "wrong-time" }]]);
});

test.each([
  [ROWS, { ...FLAT, text: "wrods" }, /logFormat\.text is "wrods", which no message has.*"room", "from_bot", "words"/],
  [csv(ROWS), { ...FLAT, time: "when" }, /logFormat\.time is "when".*"written"/],
  [jsonLines(ROWS), { ...FLAT, groupBy: "chat" }, /logFormat\.groupBy is "chat"/],
  [ROWS, { ...FLAT, skip: { sate: "draft" } }, /logFormat\.skip is "sate"/],
  [ROWS, { ...FLAT, assistant: { state: "bot" } }, /logFormat\.assistant fits no message.*"sent", "draft"/],
  [NESTED, { ...FLAT, conversations: "shop.chats", messages: "posts" }, /logFormat\.conversations is .*"shop\.rooms"/],
  [NESTED, { ...FLAT, conversations: "shop.rooms", messages: "log" }, /logFormat\.messages is "log".*"id", "posts"/],
  ["role,text,sent\nuser,Hi,1\n", { speaker: "role", text: "text", time: "snet" }, /logFormat\.time is "snet"/],
  [[...ROWS, { room: 9, from_bot: true }], FLAT, /t\.txt:\d+: this message has no text under "words"/],
  [[ROWS[2], ROWS[0]], FLAT, /the newest message comes first.*order: time/],
])("a mapping that matches nothing is refused (%#)", async (content, logFormat, message) => {
  await expect(read("t.txt", content, { logFormat })).rejects.toThrow(message);
});

test.each([
  ["{ speaker: a }", 'lacks "text"'],
  ["{ text: a }", 'lacks "speaker"'],
  ["{ prompt: a, text: b }", 'has both "prompt" and "text"'],
  ["{ prompt: a, reply: b, order: time }", 'lacks "time"'],
  ["{ speeker: a, text: b }", 'Did you mean "speaker"?'],
])("the config refuses %s", (format, message) => {
  expect(() => formatIn(`logFormat: ${format}`)).toThrow(message);
});

test("parts that are stored as JSON text are read as parts", async () => {
  const rows = [{ who: "bot", parts: [{ type: "step-start" }, { type: "text", text: "Green." }] }];
  expect(lines(await read("t.csv", csv(rows), { logFormat: { speaker: "who", text: "parts" } }))).toEqual(["a:Green."]);
});

test("known formats are still read beside a mapping", async () => {
  const messages = [{ role: "user", content: "Hi" }];
  for (const content of [{ messages }, "role,content\nuser,Hi\n", { conversations: [{ from: "human", value: "Hi" }] }])
    expect(lines(await read("t.txt", content, { logFormat: FLAT }))).toEqual(["u:Hi"]);
});

test("the mapping reaches every command that reads logs, and a folder's scan", async () => {
  const labelled = ROWS.map((row, index) => (index === 2 ? { ...row, expect: { "wrong-time": true } } : row));
  const rows = labelled.map((row) => ({ ...row, zone: "UTC", tongue: "en" }));
  const folder = folderWith({ "a.json": JSON.stringify(rows) });
  const options = { config: false, logFormat: { ...FLAT, timezone: "zone", language: "tongue" } };
  expect((await score([folder], options)).findings).toMatchObject([{ transcript: "7", detector: "wrong-time" }]);
  const out = folderWith();
  expect(await capture(folder, { ...options, flag: "wrong-time", out })).toMatchObject({
    file: expect.stringContaining(out),
  });
  const summary = await label([folder], async () => "quit", { ...options, labels: join(out, "labels.jsonl") });
  expect(summary.open).toBeGreaterThan(0);
  const { findings, validation } = await validate([], { ...options, fixtures: [folder], languages: ["en"] });
  expect([findings, validation[0].heldOut.truePositives]).toEqual([[], 1]);
  expect((await readReplayedLogs({ ...options, scenarios: [folder] }, {})).scenarios).toHaveLength(2);
});

test("a report does not write over a log that only the mapping reads", async () => {
  const [first, second] = ["a.csv", "b.csv"].map((name) => fileWith(name, csv(ROWS)));
  await expect(score([second], { config: false, logFormat: FLAT, csv: first })).rejects.toThrow(
    "write over a chat log",
  );
});

test("the manual's example is read as it says", async () => {
  const page = readFileSync("docs/logs.md", "utf8");
  const [[, table], [, yaml]] = [/```csv\n([^`]+)```/.exec(page), /```yaml\n(# driftbench.yaml\n[^`]+)```/.exec(page)];
  const all = await read("dump.csv", table, { logFormat: formatIn(yaml) });
  expect(all.map(({ id, messages }) => [id, ...messages.map(({ role }) => role)])).toEqual([
    ["41", "user", "assistant"],
  ]);
});

test.each([
  ["prompt", "completion"],
  ["question", "answer"],
  ["user_message", "bot_response"],
  ["userInput", "aiReply"],
  ["Nutzer-Nachricht", "Bot-Antwort"],
  ["Frage", "Antwort"],
  ["human", "ai"],
])("a turn in each row is read under %s and %s", async (prompt, reply) => {
  const rows = [0, 1].map((n) => ({ character_name: "Mira", chat_id: 1, [prompt]: `Q${n}`, [reply]: `A${n}` }));
  for (const content of [rows, jsonLines(rows), csv(rows)])
    expect(lines(await read("t.txt", content))).toEqual(["u:Q0 a:A0 u:Q1 a:A1"]);
});

test("a reply takes its own time, and neither a duration nor a column of names is mistaken", async () => {
  const table = `user,time,question,response_time,bot_timestamp,answer\nAnn,${at(0)},Q,1.5,${at(1)},A\nAnn,${at(2)},R,2,NULL,B\n`;
  expect((await read("t.csv", table)).map(said)[0].join(" ")).toBe(
    `user,Q,${at(0)} assistant,A,${at(1)} user,R,${at(2)} assistant,B,${at(2)}`,
  );
});

test("messages with roles, one a row, are split by their conversation", async () => {
  const rows = ROWS.map(({ room, from_bot, words }) => ({
    conversation_id: room,
    role: from_bot ? "assistant" : "user",
    content: words,
  }));
  expect(lines(await read("t.jsonl", jsonLines(rows)))).toEqual(BOTH);
});

test.each([
  [[1, 0].map((n) => ({ time: at(n), prompt: `Q${n}`, reply: `A${n}` })), "u:Q0 a:A0 u:Q1 a:A1"],
  [[2, 0, 3, 1].map((n) => ({ time: at(n), sender: n % 2 ? "bot" : "user", text: `${n}` })), "u:0 a:1 u:2 a:3"],
  [
    {
      messages: [2, 1, 0].map((n) => ({
        createdAt: at(n),
        role: n % 2 ? "assistant" : "user",
        content: `No ${n} yet`,
      })),
    },
    "u:No 0 yet a:No 1 yet u:No 2 yet",
  ],
])("rows out of order ask, and the mapping that is shown sorts them (%#)", async (content, sorted) => {
  const { message } = await read("t.json", content).catch((error) => error);
  expect(lines(await read("t.json", content, { logFormat: formatIn(/logFormat: .*$/.exec(message)[0]) }))).toEqual([
    sorted,
  ]);
});
