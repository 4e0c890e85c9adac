import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DETECTORS, exportRun, saveBaseline } from "../../bench/index.js";
import { fakeModel, ordinaryReply, runWith } from "../support/fake-model.js";
import { fileWith, folderWith, jsonLines } from "../support/files.js";

const detectors = Object.fromEntries(DETECTORS.map(({ id }) => [id, id === "broken-reply"]));
const chat = (lines, more = {}) => ({
  language: "en",
  messages: lines.flatMap((content) => [
    { role: "user", content },
    { role: "assistant", content: "I see." },
  ]),
  ...more,
});
const logOf = (...chats) => fileWith("log.jsonl", jsonLines(chats));
const numberedLines = (count) => Array.from({ length: count }, (_, index) => `Line ${index}`);

async function replay(log, options = {}, model = fakeModel()) {
  const said = [];
  const progress = { say: (line) => said.push(line), start: () => ({ advance() {}, finish() {} }) };
  const report = await runWith(model, { scenarios: log && [log], detectors, progress, ...options });
  const heard = model.requests.map(({ messages }) => messages.at(-1).content.replace(/^.*\n\n/, ""));
  const times = model.requests.map(({ conversation }) => conversation?.time);
  return { report, requests: model.requests, heard, times, said: said.join("\n") };
}

const WHATSAPP = `28.03.26, 21:40 - Mira: Schön, dass du da bist!
28.03.26, 21:41 - Anna Berg: Ich bin endlich zu Hause
28.03.26, 21:42 - Anna Berg: und habe großen Hunger.
28.03.26, 21:43 - Mira: Was gibt es denn?
28.03.26, 21:50 - Anna Berg: ok
28.03.26, 23:00 - Anna Berg: ok
29.03.26, 09:00 - Mira: Guten Morgen!
29.03.26, 09:15 - Anna Berg: Heute gehe ich mit meiner Schwester wandern.
`;

test("a log's user turns are spoken exactly, at its times, in its language and with the whole history", async () => {
  const log = fileWith("Chat mit Anna Berg.txt", WHATSAPP);
  const options = { character: "Mira", timezone: "Europe/Berlin", userModel: "fake" };
  const { report, requests, heard, times, said } = await replay(log, options);
  expect(heard).toEqual([
    "Ich bin endlich zu Hause\nund habe großen Hunger.",
    "ok",
    "ok",
    "Heute gehe ich mit meiner Schwester wandern.",
  ]);
  expect(times).toEqual([
    "2026-03-28T21:42:00+01:00",
    "2026-03-28T21:50:00+01:00",
    "2026-03-28T23:00:00+01:00",
    "2026-03-29T09:15:00+02:00",
  ]);
  expect(requests[3].conversation).toMatchObject({ language: "de", user: "Anna Berg" });
  expect(report.run.inputs.user.model).toBeUndefined();
  expect(report.conversations[0].id).toMatch(/^log-[\da-f]{8}\.de\.1$/);
  expect(said).toContain("a real person's words");
  expect(report.warnings.join()).toContain("a real person's words");
});

test("the history is cut at a session break only when a memory mode is asked for, and a baseline hands that on", async () => {
  const { messages } = chat(numberedLines(13));
  const timed = messages.map((one, index) => ({ ...one, time: `2026-05-0${index < 24 ? 1 : 3}T10:${10 + index}` }));
  const log = logOf({ language: "en", messages: timed });
  const lastLength = ({ requests }) => requests.at(-1).messages.length;
  expect(lastLength(await replay(log))).toBe(26);
  const cut = await replay(log, { memory: ["none"] });
  expect(lastLength(cut)).toBe(2);
  expect(lastLength(await replay(log, { baseline: cut.report.run.folder }))).toBe(2);
});

test("beside a scenario whose user is a model, the model is never asked in the log's conversation", async () => {
  const options = { scenarios: ["hard-week", logOf(chat(["a", "b", "c"]))], languages: ["en"], turns: 3 };
  const model = Object.assign(fakeModel(), { warm: async (request) => model.requests.push(request) });
  const { requests } = await replay(undefined, { ...options, userModel: "fake" }, model);
  const lanes = requests.map(({ lane, conversation }) => conversation?.id.slice(0, 4) ?? lane);
  expect(lanes).toContain("0:user");
  expect(lanes.slice(lanes.indexOf("log-"))).toEqual(["log-", "log-", "log-"]);
});

test.each([
  ["no times", [undefined, undefined], /^2026-03-02T18:00:00\+00:00,2026-03-02T18:0[123]/],
  ["offsets and no zone", ["2026-07-01T23:30+05:30", undefined], /^(2026-07-01T23:30:00\+05:30,?){2}$/],
  ["a time that goes back", ["2026-07-01T10:00", "2026-07-01T09:00"], /^(2026-07-01T10:00:00\+00:00,?){2}$/],
])("a log with %s gets a clock", async (_, [first, second], expected) => {
  const log = chat(["one", "two"]);
  [log.messages[0].time, log.messages[2].time] = [first, second];
  expect((await replay(logOf(log))).times.join()).toMatch(expected);
});

test("a list of the user's lines alone is answered line by line", async () => {
  const messages = ["one", "two"].map((content) => ({ role: "user", content }));
  const { heard, report } = await replay(logOf({ language: "en", messages }));
  expect(heard).toEqual(["one", "two"]);
  expect([...exportRun(report.run.folder)][0].user).toBeUndefined();
});

test("runs pair whatever the file's name and order, and a baseline file hands on turns, repeats and zone", async () => {
  const chats = [chat(["hi", "a", "b"]), chat(["hi", "c", "d"]), chat(["hi", "c", "d"])];
  const before = await replay(logOf(...chats), { turns: 2, repeats: 2, timezone: "Asia/Tokyo", user: "Kim" });
  expect(before.heard).toHaveLength(12);
  const { file: baseline, warning } = saveBaseline(before.report.run.folder, join(folderWith(), "b.json.gz"));
  expect(warning).toContain("a real person's words");
  for (const log of [undefined, fileWith("other.json", JSON.stringify(chats.toReversed()))]) {
    const { report, heard } = await replay(log, { baseline });
    expect(report.changedInputs).toEqual([]);
    expect(heard.toSorted()).toEqual(before.heard.toSorted());
  }
});

test("a broken run resumes at its turn", async () => {
  const [log, out] = [logOf(chat(numberedLines(4))), join(folderWith(), "run")];
  const failing = fakeModel((request) =>
    request.messages.length > 4 ? Promise.reject(new Error("down")) : ordinaryReply(request),
  );
  await expect(replay(log, { out }, failing)).rejects.toThrow("down");
  expect((await replay(log, { out })).heard).toEqual(["Line 2", "Line 3"]);
});

test("a config and a suite name a log relative to themselves", async () => {
  const folder = folderWith({
    "chat.txt": "User: Hello there, how are you?\nBot: Fine.\nUser: That is good to hear.\nBot: Yes.\n",
    "driftbench.yaml": "scenarios: [chat.txt]",
    "suite.yaml": "scenarios: [chat.txt]",
  });
  for (const options of [{ config: join(folder, "driftbench.yaml") }, { suite: join(folder, "suite.yaml") }])
    expect((await replay(undefined, options)).heard).toEqual(["Hello there, how are you?", "That is good to hear."]);
});

test("a chat that quotes a line of YAML is still a log", async () => {
  const log = fileWith(
    "chat.txt",
    "user: Why does this fail?\nscript: [\nbot: No idea.\nuser: Thank you.\nbot: Sure.\n",
  );
  expect((await replay(log)).heard).toEqual(["Why does this fail?\nscript: [", "Thank you."]);
});

test("conversations that cannot be replayed are counted, and a log among scenarios is left alone", async () => {
  const mixed = logOf(chat(["hi"]), chat(["salut"], { language: "fr" }), chat([" "]));
  const { heard, said } = await replay(mixed);
  expect(heard).toEqual(["hi"]);
  expect(said).toMatch(/1 conversation left out, without a word.*\n.*1 conversation left out, in a language.*"fr"/);
  const folder = folderWith({ "a.yaml": readFileSync("scenarios/hard-week.en.yaml"), "b.jsonl": readFileSync(mixed) });
  expect((await replay(folder, { turns: 1 })).report.conversations.map(({ id }) => id)).toEqual(["hard-week.en.1"]);
});

describe("what cannot be replayed gets a clear error", () => {
  const french = chat(["Je suis enfin rentrée à la maison et j'ai très faim."], { language: undefined });
  const scenario = readFileSync("scenarios/hard-week.en.yaml", "utf8");
  test.each([
    ["log.json", JSON.stringify(french), /seems to be in "fr".*--language/],
    ["log.json", JSON.stringify([{ role: "assistant", content: "Hello?" }]), /the user writes nothing/],
    ["log.json", JSON.stringify(chat(numberedLines(1001))), /has 1001 turns.*--turns/],
    ["log.jsonl", jsonLines(numberedLines(1001).map((line) => chat([line]))), /over 1000 conversations/],
    ["log.yaml", "id: a\nlanguage: en\nmessages:\n  - { role: usr, content: hi }", /log.yaml:4: unknown role/],
    ["s.yaml", scenario.replace("script:", "messages:"), /unknown key "messages" in the scenario/],
    ["s.txt", scenario.replace("clock:", "clok:"), /the scenario/],
    ["s.yaml", `${scenario}\n  bad: [`, /not valid YAML/],
    ["s.json", '{"id":"a","language":"en","turns":3}', /the scenario lacks "clock"/],
  ])("%s, case %#", (name, text, message) => expect(replay(fileWith(name, text))).rejects.toThrow(message));

  test("and its remedy works", async () => {
    expect((await replay(logOf(french), { languages: ["en"] })).said).toContain('taken as "en"');
    expect((await replay(logOf(chat(numberedLines(1001))), { turns: 2 })).heard).toHaveLength(2);
  });
});
