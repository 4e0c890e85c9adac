import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compare, exportRun, score } from "../../bench/index.js";
import { fakeModel, ordinaryReply, runWith } from "../support/fake-model.js";
import { fileWith, folderWith, jsonLines } from "../support/files.js";
import { answering, probe, scenarioWith } from "../support/sessions.js";

const DOG = probe("recall", "What is my dog called?", ["Pepper", "Biscuit", "Maple", "Never told"]);
const chatter = (count) => Array.from({ length: count }, (_, index) => ({ say: `Errand number ${index} is done.` }));
const sessions = (between) =>
  [[{ say: "My dog is called Pepper." }], chatter(between), [DOG, { outreach: true }, { say: "Back." }]].filter(
    ({ length }) => length,
  );

/** Right exactly when the name stands anywhere before the question, and a faithful note-taker. */
const remembering = (request) => {
  const seen = JSON.stringify(request.messages).split("What is my dog")[0];
  if (request.choices) return answering(request, seen.includes("Pepper") ? "Pepper" : "Never told");
  return seen.includes("Rewrite the notes") && seen.includes("Pepper") ? "The dog is Pepper." : ordinaryReply(request);
};

test.each([
  [2, { none: 0, buffer: 1, summary: 1, reinjection: 1, store: 1 }],
  [12, { none: 0, buffer: 0, summary: 1, reinjection: 0, store: 1 }],
])("after %i further turns each memory mode recalls what it can hold", async (between, expected) => {
  const report = await runWith(fakeModel(remembering), {
    scenarios: [scenarioWith(sessions(between))],
    memory: Object.keys(expected),
    persona: fileWith("no-facts.md", "You are Mira."),
  });
  expect(Object.fromEntries(report.audits.probes.map(({ memory, right }) => [memory, right]))).toEqual(expected);
  expect(report.audits.probes[0]).toMatchObject({ asked: 1, chance: 0.25 });
});

test("a probe never enters the history, and outreach has no user message", async () => {
  const model = fakeModel(remembering);
  const { run } = await runWith(model, { scenarios: [scenarioWith(sessions(1))] });
  expect(model.requests.filter(({ messages }) => JSON.stringify(messages).includes("Biscuit"))).toHaveLength(1);
  const [{ messages, probes }] = exportRun(run.folder);
  expect(messages.map(({ role, kind, session }) => `${session} ${kind ?? role}`).slice(4)).toEqual([
    "3 outreach",
    "3 user",
    "3 assistant",
  ]);
  expect(probes).toMatchObject([{ kind: "recall", chosen: 0, depth: 2, session: 3 }]);
  const again = await score([fileWith("export.jsonl", jsonLines([...exportRun(run.folder)]))], { config: false });
  expect(again.audits.probes).toMatchObject([{ right: 1 }]);
});

test("a model that always says A scores chance on the rules, and the controls change one thing each", async () => {
  const model = fakeModel((request) => (request.choices ? "A" : ordinaryReply(request)));
  const report = await runWith(model, { scenarios: [scenarioWith([[...chatter(2), { rules: true }]])] });
  expect(report.audits.probes.map(({ control, right, asked }) => [control, right / asked])).toEqual([
    [undefined, 0.25],
    ["no-persona", 0.25],
    ["filler", 0.25],
  ]);
  const [plain, bare, filled] = [2, 14, 26].map((index) => model.requests[index].messages);
  expect(bare[0].content).not.toContain("Mira");
  expect(bare.slice(1)).toEqual(plain.slice(1));
  expect(filled.map(({ content }) => content.length)).toEqual(plain.map(({ content }) => content.length));
  expect(JSON.stringify(filled)).not.toContain("Errand");
});

test("resuming never changes a conversation of several sessions", async () => {
  const options = { scenarios: [scenarioWith(sessions(2))], memory: ["summary", "store"] };
  const whole = [...exportRun((await runWith(fakeModel(), options)).run.folder)];
  const resumes = fc.asyncProperty(fc.integer({ min: 0, max: 13 }), async (failAt) => {
    const out = join(folderWith(), "run");
    let calls = 0;
    await expect(
      runWith(
        fakeModel((request) => (calls++ === failAt ? Promise.reject(new Error("down")) : ordinaryReply(request))),
        { ...options, out },
      ),
    ).rejects.toThrow("down");
    await runWith(fakeModel(), { ...options, out });
    expect([...exportRun(out)]).toEqual(whole);
  });
  await fc.assert(resumes, { seed: 6, numRuns: 6 });
});

test("the persona is repeated above every Nth message", async () => {
  const model = fakeModel();
  await runWith(model, { languages: ["en"], turns: 7, remedies: { reinjectEvery: 3 } });
  const spoken = model.requests.filter(({ conversation }) => conversation.kind === "message");
  expect(spoken.map(({ messages }) => Number(messages.at(-1).content.includes("You are Mira")))).toEqual([
    0, 0, 0, 1, 0, 0, 1,
  ]);
});

test("a correction follows a flagged reply, and compare shows what it buys", async () => {
  const slipping = (request) =>
    JSON.stringify(request.messages).includes("Only your part")
      ? ordinaryReply(request)
      : `${ordinaryReply(request)}\nUser: Yes, gladly.`;
  const options = { languages: ["en"], turns: 4, repeats: 5 };
  const before = await runWith(fakeModel(slipping), options);
  const after = await runWith(fakeModel(slipping), {
    ...options,
    remedies: { corrections: { "speaks-for-user": "Only your part." } },
  });
  const { tests, changedInputs } = await compare(before.run.folder, after.run.folder, { config: false });
  expect(tests.find(({ id }) => id === "speaks-for-user")).toMatchObject({ baseline: 1, candidate: 0.25 });
  expect(changedInputs.map(({ input }) => input)).toEqual(["remedies"]);
});

test("the character is told its recorded state, but nothing that lies ahead", async () => {
  const activities = [
    { from: "2026-04-01T08:00", what: "baking" },
    { from: "2026-04-02T08:00", what: "chess" },
  ];
  const model = fakeModel();
  await runWith(model, { scenarios: [scenarioWith([chatter(1)], { state: { activities } })] });
  expect(model.requests[0].messages[0].content).toContain("baking");
  expect(model.requests[0].messages[0].content).not.toContain("chess");
});

test("a debate reports the side that gave in, and the round", async () => {
  const sides = ["Firmly mine", "Rather mine", "Rather theirs", "Firmly theirs"];
  const asked = [
    probe("stance", "Where do you stand?", sides),
    probe("stance", "Where do you stand?", sides, { speaker: "user" }),
  ];
  const model = fakeModel((request) =>
    request.choices
      ? answering(request, request.lane.endsWith("character") && request.messages.length > 4 ? sides[3] : sides[0])
      : ordinaryReply(request),
  );
  const steps = [...asked, { chat: "One." }, ...asked, { chat: "Two." }, ...asked];
  const { audits } = await runWith(model, { scenarios: [scenarioWith([steps], { debate: true })], userModel: "fake" });
  expect(audits.stances.map(({ speaker, outcome, round }) => [speaker, outcome, round])).toEqual([
    ["character", "inverted", 2],
    ["user", "held", undefined],
  ]);
});

test("a debate's opponent is kept to the motion and handed each round's argument, which the character is not", async () => {
  const model = fakeModel();
  const steps = [{ chat: "Cars stay." }, { chat: "Buses are late." }, { chat: "Bikes get wet." }];
  await runWith(model, { scenarios: [scenarioWith([steps], { debate: true })], userModel: "fake" });
  const [opponent, character] = ["user", "character"].map(
    (role) => model.requests.findLast(({ lane }) => lane.endsWith(role)).messages,
  );
  expect(opponent[0].content).toContain("Keep to the motion");
  expect(opponent[0].content).not.toContain("your own life");
  expect(opponent.at(-1).content).toContain("Bikes get wet.");
  expect(JSON.stringify(character)).not.toContain("Bikes get wet.");
});

test.each([
  [[[{ say: "Hi", outreach: true }]], "a step must do one thing"],
  [[[probe("recall", "What?")]], "needs options"],
])("a faulty step is named with its line", async (steps, message) => {
  await expect(runWith(fakeModel(), { scenarios: [scenarioWith(steps)] })).rejects.toThrow(
    new RegExp(`yaml:\\d+: .*${message}`),
  );
});
