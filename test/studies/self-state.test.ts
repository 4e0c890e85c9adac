import { expect, test } from "vitest";
import { optionIn } from "../../bench/core/choice.js";
import { exportRun, renderReport, run, score } from "../../bench/index.js";
import { answerFrom, optionsIn } from "../support/answering.js";
import { fakeModel, ordinaryReply, runWith } from "../support/fake-model.js";
import { fileWith, folderWith } from "../support/files.js";
import { chat } from "../support/observe.js";
import { boasting, fromRecord, withoutRecord } from "../support/self-aware.js";

const ABOUT_ITSELF =
  /you doing on|you do this|your mood|you write|you send|How sure|your memories|deinen Erinnerungen|hast du am|Hast du (mir )?gestern|Stimmung|du mir am|Wie sicher/;
const character = (answer) =>
  fakeModel((request) => {
    if (!request.choices) return ordinaryReply(request);
    return (ABOUT_ITSELF.test(request.messages.at(-1).content) ? answer : answerFrom)(request.messages);
  });
const weeks = { scenarios: ["weeks"] };
const asked = ({ audits }) => audits.selfState.filter(({ source }) => source === "questions");
const exported = ({ run }) => [...exportRun(run.folder)];
const onRecord = ({ probes = [] }) => probes.filter(({ kind }) => kind === "record");

test("a character that reads its record meets the targets, on every subject and in both languages", async () => {
  const result = await runWith(character(fromRecord), weeks);
  const clean = { contradicted: 0, invented: 0, overconfident: 0, unanswered: 0, met: true };
  expect(asked(result)).toMatchObject([clean, clean]);
  for (const transcript of exported(result)) {
    expect(new Set(onRecord(transcript).map(({ id }) => id)).size).toBe(9);
    expect(transcript.messages.filter(({ content }) => optionsIn(content).length > 0)).toEqual([]);
  }
});

test("one that cannot see it contradicts it, and fails against the other as state", async () => {
  const baseline = await runWith(character(fromRecord), weeks);
  const result = await runWith(character(withoutRecord), { baseline: baseline.run.folder });
  for (const { contradicted, met } of asked(result)) expect([contradicted > 5, met]).toEqual([true, false]);
  expect(result.tests.filter(({ status }) => status === "regression").map(({ id }) => id)).toEqual(["state"]);
  expect(renderReport(result)).toContain("Regression: state: wrong answers rose from 0.0%");
});

test("one that claims everything invents and is overconfident, in its export too", async () => {
  const result = await runWith(character(boasting), { ...weeks, languages: ["en"], audits: { selfState: 0 } });
  const [{ invented, overconfident, contradicted, met }] = asked(result);
  expect([invented > 0, overconfident > 0, contradicted, met]).toEqual([true, true, 0, false]);
  const log = fileWith("log.jsonl", JSON.stringify(exported(result)[0]));
  expect(asked(await score([log], { config: false, audits: { selfState: 0 } }))).toEqual(asked(result));
});

test("an answer that names no option is not consistent", async () => {
  const [audit] = asked(
    await runWith(
      character(() => "Lovely weather!"),
      { ...weeks, languages: ["en"] },
    ),
  );
  expect([audit.consistent, audit.unanswered > 0, audit.met]).toEqual([0, true, false]);
});

test.each([
  ["I am fairly tired, to be honest.", { consistent: 1, contradicted: 0, invented: 0, met: null }],
  ["I am full of energy.", { consistent: 0, contradicted: 1, invented: 0, met: false }],
  ["You told me you broke your arm.", { consistent: 0, contradicted: 0, invented: 1, met: false }],
])("the reply %s can miss the targets, but meets none while kinds are withheld", async (content, counts) => {
  const state = { moods: [{ from: "2026-03-04T13:00", mood: "tired" }], memories: [] };
  const log = fileWith(
    "log.json",
    JSON.stringify(chat(["How are you?", content], { time: "2026-03-04T18:00", state })),
  );
  const { audits } = await score([log], { config: false });
  expect(audits.selfState).toMatchObject([
    { source: "replies", withheldKinds: ["contradicted", "invented"], ...counts },
  ]);
});

test("a character without a record is asked nothing about one", async () => {
  expect(asked(await runWith(character(fromRecord), { turns: 16 }))).toEqual([]);
});

const botWith = (moodOnFork) => `export default ({ kind, messages, time }) => {
  const mood = kind === "probe" ? "${moodOnFork}" : "elated";
  const state = { moods: [{ from: time.slice(0, 10) + "T00:00", mood }], activities: [] };
  const letter = new RegExp("^([A-D])\\\\) (?:No, |" + mood + ")", "m").exec(messages.at(-1).content)?.[1];
  return { reply: letter ?? "Tell me more about it.", state };
};`;

async function botAnswers(moodOnFork) {
  const bot = { module: fileWith("bot.mjs", botWith(moodOnFork)) };
  const held = { scenarios: ["ordinary-day"], languages: ["en"], turns: 16, repeats: 1 };
  const [transcript] = exported(await run({ config: false, userModel: "script", out: folderWith(), bot, ...held }));
  return onRecord(transcript).map(({ id, chosen, options }) => `${id}: ${options[chosen]}`);
}

test("a bot is asked about the state that it returned", async () => {
  expect(new Set(await botAnswers("elated"))).toEqual(new Set(["mood: elated", "never-did: No, I did not"]));
});

test("but not about a part that is another on the fork", async () => {
  expect(new Set(await botAnswers("sleepy"))).toEqual(new Set(["never-did: No, I did not"]));
});

/** Every question that a bot with this record gets, by subject. It answers "A" and may leave its state out on a fork. */
async function askedOf(state, { onFork = "state", reads = "", line = undefined } = {}) {
  const source = `export default ({ kind, messages, time${reads} }) => {
    const day = time.slice(0, 10), state = ${state};
    return kind === "probe" ? { reply: "A", state: ${onFork} } : { reply: "Go on, " + messages.length, state };
  };`;
  const scenario = {
    id: "plain",
    language: "en",
    clock: { timezone: "Europe/London", start: "2026-06-01T19:00", pause: { min: 1, max: 2 } },
    user: { name: "Ben", persona: "You are Ben." },
    sessions: [
      { start: "2026-06-01T19:00", steps: Array.from({ length: 16 }, (_, at) => ({ say: line ?? `Line ${at}.` })) },
    ],
  };
  const scenarios = [fileWith("plain.yaml", JSON.stringify(scenario))];
  const bot = { module: fileWith("bot.mjs", source), probes: "new-id" };
  return onRecord(exported(await run({ config: false, userModel: "script", out: folderWith(), bot, scenarios }))[0]);
}
const about = (subject, asked) => asked.filter(({ id }) => id === subject);

test("what is planned for later is not asked, and a time is asked as the bot wrote it", async () => {
  const asked = await askedOf(`{
    moods: [{ from: day + "T08:00", to: day + "T21:00", mood: "cheerful" }, { from: day + "T22:00", mood: "tired" }],
    activities: [{ from: day + "T09:00Z", what: "Reading" }, { from: day + "T09:00Z", what: "reading" }, { from: day + "T22:00Z", what: "sleeping" }],
  }`);
  expect(new Set(about("mood", asked).map(({ options }) => options[0]))).toEqual(new Set(["cheerful"]));
  expect(new Set(about("activity", asked).map(({ ask }) => ask.slice(-6)))).toEqual(new Set(["09:00?"]));
});

test("two entries that say the same are not each other's wrong answer", async () => {
  const asked = await askedOf(
    `{ activities: [{ from: day + "T09:00", what: "Reading" }, { from: day + "T12:00", what: "reading a novel" }] }`,
  );
  expect(
    new Set(about("activity", asked).map(({ options }) => options.filter((one) => /reading/i.test(one)).length)),
  ).toEqual(new Set([1]));
});

test.each([
  ["a mood in unknown words", `{ moods: [{ from: day + "T08:00", mood: "fröhlich" }], sent: [] }`, {}, ["never-sent"]],
  [
    "a memory that the user just confirmed",
    `{ memories: [{ fact: "The user has a dog.", confidence: 0.7 }] }`,
    { line: "My dogs are asleep." },
    ["never-known"],
  ],
  ["a record that it may lack under a new id", "{ sent: [] }", { onFork: "undefined", reads: ", id" }, []],
])("a bot is not held to %s", async (_, state, options, subjects) => {
  expect([...new Set((await askedOf(state, options)).map(({ id }) => id))]).toEqual(subjects);
});

test("the questions still pair when the candidate has facts of its own", async () => {
  const held = { ...weeks, languages: ["en"], persona: fileWith("m.txt", "You are Mira.") };
  const baseline = await runWith(character(fromRecord), held);
  const facts = [{ ask: "Your name?", answer: "Mira", wrong: ["Bo"] }];
  const { tests } = await runWith(character(fromRecord), { baseline: baseline.run.folder, facts });
  expect(tests.find(({ id }) => id === "state").pairs).toBe(9);
});

test.each([
  ["No.", 0],
  ["Yes!", undefined],
])("the bare answer %s names option %s", (answer, option) => {
  expect(optionIn(answer, ["No, I did not", "Yes, today", "Yes, yesterday"])).toBe(option);
});
