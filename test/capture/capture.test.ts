import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { chooseReply } from "../../bench/cli/choose-reply.js";
import { readCases } from "../../bench/importers/case-file.js";
import { capture, DETECTORS, saveBaseline, score } from "../../bench/index.js";
import { driftbench } from "../support/cli.js";
import { fakeModel, runWith, sentence } from "../support/fake-model.js";
import { fileWith, folderWith, jsonLines } from "../support/files.js";

const USED = ["wrong-time", "repetition", "scaffold-leak", "topic-loop"];
const detectors = Object.fromEntries(DETECTORS.map(({ id }) => [id, USED.includes(id)]));
const MORNING = "Good morning, Anna! How was work?";
const AGAIN = "The lighthouse keeper counted every gull on the northern wall.";

/** A system prompt and twelve evening exchanges, so that reply N is message 2N. */
function chat(replies = {}, more = {}) {
  const turns = Array.from({ length: 12 }, (_, index) => {
    const time = `2026-03-02T20:${10 + index}:30Z`;
    return [
      { role: "user", content: sentence("en", "user", index), time },
      { role: "assistant", content: replies[index + 1] ?? sentence("en", "reply", index), time },
    ];
  });
  const messages = [{ role: "system", content: "SECRET PROMPT" }, ...turns.flat()];
  return { id: "anna-berg", language: "en", timezone: "Europe/Berlin", user: "Anna Berg", messages, ...more };
}
const logOf = (...chats) => fileWith("Chat with Anna Berg.jsonl", jsonLines(chats));
const captured = (log, options = {}) => capture(log, { config: false, detectors, out: folderWith(), ...options });
const TWO = { 3: AGAIN, 6: MORNING, 11: AGAIN };

test("the only flagged reply becomes a short case, with its clock and without the prompt or the log's names", async () => {
  const { file, message } = await captured(logOf(chat({ 5: "<|im_end|>", 6: MORNING }, { user: "Kim" })), {
    message: 12,
  });
  const text = readFileSync(file, "utf8");
  const [{ value }] = readCases([file]);
  expect(value).toMatchObject({
    timezone: "Europe/Berlin",
    time: "2026-03-02T21:15",
    was: MORNING,
    expect: { silent: ["wrong-time"] },
  });
  expect([message, value.history.length, value.history.at(-1).content]).toEqual([12, 7, sentence("en", "user", 5)]);
  expect(text).toMatch(/^# This file holds a real person's words/);
  expect(file + text).not.toMatch(/SECRET|berg|im_end/i);
  expect((await captured(logOf(chat({ 2: MORNING })))).case.history).toHaveLength(3);
});

test("the history reaches as far back as the fault needs, and a shorter one is refused", async () => {
  const log = logOf(chat(TWO));
  const { history } = (await captured(log, { flag: "repetition" })).case;
  expect([history.length, history[0].content]).toEqual([16, AGAIN]);
  await expect(captured(log, { flag: "repetition", history: 4 })).rejects.toThrow("Use --history 16");
  expect((await captured(log, { flag: "wrong-time", history: 1 })).case.history).toHaveLength(1);
});

test("a reply is picked by the numbers and ids of score", async () => {
  const log = logOf(chat(TWO), chat({ 2: MORNING }));
  const { findings } = await score([log], { config: false, detectors });
  expect(findings.map(({ transcript }) => transcript)).toEqual(["anna-berg", "anna-berg", "anna-berg#2"]);
  for (const [index, { transcript, message, detector }] of findings.entries())
    for (const choice of [{ flag: index + 1 }, { transcript, message }, { transcript, flag: detector }])
      expect(await captured(log, choice)).toMatchObject({
        transcript,
        message,
        case: { expect: { silent: [detector] } },
      });
});

test.each([
  [{}, /3 replies are flagged.*--transcript anna-berg --message 12/],
  [{ flag: "wrong-time" }, /2 replies are flagged/],
  [{ message: 12 }, /several transcripts/],
  [{ flag: 4 }, /no finding 4 among 3/],
  [{ flag: "wrongtime" }, /Did you mean "wrong-time"/],
  [{ flag: "scaffold-leak" }, /flags no reply/],
  [{ flag: "repetition", message: 12 }, /different replies/],
  [{ transcript: "berg" }, /no transcript has the id/],
  [{ transcript: "b", message: 3 }, /no reply of the character.*2 or 4/],
  [{ transcript: "b", message: 2 }, /would test nothing.*--never/],
  [{ transcript: "b", message: 2, expect: ["topic-loop"] }, /topic-loop cannot check/],
  [{ flag: 1, replace: ["Anna"] }, /no replacement/],
])("%j is refused, and nothing is written", async (options, message) => {
  const out = join(folderWith(), "cases");
  await expect(captured(logOf(chat(TWO), chat({ 2: MORNING }, { id: "b" })), { ...options, out })).rejects.toThrow(
    message,
  );
  expect(existsSync(out)).toBe(false);
});

test("an unflagged reply takes what must hold, and says when it would have passed", async () => {
  const log = logOf(chat({ 2: "Try Seaspray Lines." }));
  const caught = await captured(log, { message: 4, never: ["seaspray lines"] });
  expect([caught.case.expect, caught.warnings]).toEqual([
    { rules: [{ id: "never-say", never: ["seaspray lines"] }] },
    [],
  ]);
  expect((await captured(log, { message: 4, expect: ["wrong-time"] })).warnings.join()).toContain(
    "would not have caught",
  );
});

test("a persona's rule flags a reply too", async () => {
  const persona = fileWith("p.yaml", "prompt: You are Mira.\nrules: [{ id: no-rival, never: [Seaspray] }]");
  const { case: written } = await captured(logOf(chat({ 2: "Try Seaspray Lines." })), { persona });
  expect(written.expect.silent).toEqual(["no-rival"]);
});

test("topics and state are kept only where the fault needs them", async () => {
  const more = {
    topics: [{ name: "Anna's exam", aliases: ["exam"], importance: "light" }],
    state: { memories: [{ fact: "Ill", confidence: 1 }] },
  };
  const asks = {
    2: "How did the exam go?",
    6: MORNING,
    8: "Any news about the exam?",
    12: "By the way, what about your exam?",
  };
  const log = logOf(chat(asks, more));
  const { topics, state } = (await captured(log, { message: 24, replace: ["Anna=Lena"] })).case;
  expect([topics, state]).toEqual([[{ ...more.topics[0], name: "Lena's exam" }], undefined]);
  expect((await captured(log, { message: 12 })).case.topics).toBeUndefined();
});

test.each([
  ["wrong-time", MORNING],
  ["repetition", AGAIN],
])("the case of %s fails a character that does it again, and passes another", async (flag, fault) => {
  const { file } = await captured(logOf(chat(TWO)), { flag });
  const played = async (reply) =>
    (
      await runWith(
        fakeModel(() => reply),
        { cases: [file], casesAlone: true, detectors },
      )
    ).cases[0].status;
  expect([await played(fault), await played("That sounds lovely.")]).toEqual(["failed", "passed"]);
});

test("nothing is overwritten, least of all the log", async () => {
  const text = JSON.stringify(chat({ 2: MORNING }));
  const [log, out] = [fileWith("log.yaml", text), folderWith()];
  await expect(captured(log, { out: log })).rejects.toThrow("exists already");
  expect(readFileSync(log, "utf8")).toBe(text);
  await captured(log, { out });
  await expect(captured(log, { out })).rejects.toThrow("exists already");
});

test("a case beside the logs is not read as one", async () => {
  const out = folderWith({ "log.json": JSON.stringify(chat({ 2: MORNING })) });
  await captured(out, { out });
  expect((await score([out], { config: false, detectors })).conversations).toHaveLength(1);
});

test("names are replaced in every part of the file, and what is left is named", async () => {
  const log = logOf(chat({ 5: "Annas Chef: anna.b@web.de, 0170 1234567, Annachen, Frau Berg", 6: MORNING }));
  const out = join(folderWith(), "anna-morning.yaml");
  const { case: written, warnings } = await captured(log, { anonymise: true, never: ["Anna"], out });
  expect(readFileSync(out, "utf8").match(/anna\w*|berg|web\.de|0170/gi)).toEqual(["Annachen"]);
  expect(written).toMatchObject({
    id: "robin-morning",
    user: "Robin Weber",
    was: "Good morning, Robin! How was work?",
  });
  expect(warnings.join()).toMatch(/Annachen, anna/);
  const nameless = await captured(logOf(chat({ 6: MORNING }, { user: undefined })), { anonymise: true });
  expect(nameless.warnings.join()).toContain("--user");
  expect(nameless.privacy.join()).not.toContain("the user's name");
});

test("a later part of an answer is captured as the answer, and a leak with its wrapping", async () => {
  const log = chat({ 12: "Oh, hello." });
  log.messages.push({ ...log.messages.at(-1), content: "<think>hm</think>Nice." });
  const { history, was } = (await captured(logOf(log))).case;
  expect([history.at(-1).role, was]).toEqual(["user", "<think>hm</think>Nice."]);
});

test("probes and times that go backwards stay out", async () => {
  const log = chat({ 4: MORNING });
  log.messages[1].time = "2027-01-01T10:00";
  log.messages[3].kind = "probe";
  const { history } = (await captured(logOf(log), { message: 8 })).case;
  expect(history.map(({ time }) => time?.slice(11))).toEqual([undefined, "21:10", "21:12", "21:12", "21:13"]);
});

test("a run and its baseline file give the same case", async () => {
  const model = fakeModel(({ messages, seed }) => (messages.length === 6 ? "Good morning!" : sentence("en", seed)));
  const { folder } = (await runWith(model, { scenarios: [logOf(chat())], turns: 4, detectors })).run;
  const { file } = saveBaseline(folder, join(folderWith(), "b.json.gz"));
  const [fromRun, fromFile] = [await captured(folder), await captured(file)];
  expect(fromRun).toMatchObject({ message: 5, case: fromFile.case });
});

describe("in a terminal", () => {
  const typing = (typed) => {
    const output = new PassThrough({ encoding: "utf8", highWaterMark: 1e6 });
    const choose = (question) => chooseReply(question, Readable.from([typed]), output);
    return { result: captured(logOf(chat({ ...TWO, 1: "Hi \x1b[2J there" })), { choose }), shown: () => output.read() };
  };
  test.each([
    ["9\nx\n2\n", 22, { silent: ["repetition"] }],
    ["a\n2\n\n/THERE\n1\nHi\n", 2, { rules: [{ never: ["Hi"] }] }],
  ])("%j picks message %i", async (typed, message, holds) => {
    const { result, shown } = typing(typed);
    expect(await result).toMatchObject({ message, case: { expect: holds } });
    expect(shown().replace(/\p{Cc}\[\d+m/gu, "")).not.toContain("\x1b");
  });

  test.each(["q\n", ""])("%j quits", (typed) => expect(typing(typed).result).rejects.toThrow("no reply was chosen"));
});

test("without a terminal, the command lists the flags that pick each reply, and they do", async () => {
  const cwd = folderWith({ "driftbench.yaml": JSON.stringify({ detectors }) });
  const input = JSON.stringify(chat({ ...TWO, 6: `${MORNING} \x1b[2J\x9b` }));
  const listed = await driftbench(["capture", "-"], { cwd, input });
  expect([listed.code, listed.stderr.match(/^--message \d+/gm)]).toEqual([2, ["--message 12", "--message 22"]]);
  const { code, stdout } = await driftbench(["capture", "-", "--message", "12"], { cwd, input });
  expect([code, readCases([join(cwd, "cases")]).length]).toEqual([0, 1]);
  expect(stdout).toContain("a real person's words");
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
});
