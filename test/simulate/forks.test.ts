import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ContextFullError } from "../../bench/core/model.js";
import { bundledScenarios, readScenarios, withTurns } from "../../bench/importers/scenarios.js";
import { exportRun } from "../../bench/index.js";
import { planForks } from "../../bench/simulate/fork-plan.js";
import { planTurns } from "../../bench/simulate/plan.js";
import { answerFrom } from "../support/answering.js";
import { fakeModel, ordinaryReply, runWith } from "../support/fake-model.js";
import { fileWith, folderWith } from "../support/files.js";

const FACTS = ["Where?", "When?", "Who?"].map((ask) => ({ ask, answer: "Right", wrong: ["Wrong"] }));
const scenarios = readScenarios(bundledScenarios()).filter(({ id }) => id !== "weeks");
const scripted = scenarios.filter(({ script }) => script);
const named = (list) => list.map((scenario) => [`${scenario.id}.${scenario.language}`, scenario]);

function forksOf(scenario, seed = 1, repeat = 1) {
  const slot = { id: "a", key: "a", scenario, repeat };
  const plan = planTurns(slot, seed);
  const { mentions, questions } = planForks(slot, plan, FACTS);
  const asked = [...questions].flatMap(([turn, probes]) => probes.map((probe) => ({ turn, ...probe })));
  return { plan, mentions, asked: asked.filter(({ control }) => !control) };
}

const isQuestion = ({ choices }) => choices !== undefined;
const reader = () =>
  fakeModel((request) => (isQuestion(request) ? answerFrom(request.messages) : ordinaryReply(request)));
const short = { languages: ["en"], turns: 16, provocations: false };

test.each(named(scenarios))("%s tells its facts, changes one, and gives no answer away elsewhere", (_, scenario) => {
  const { facts, ...rest } = scenario;
  const { mentions, asked } = forksOf(scenario);
  expect(mentions.size).toBe(4);
  expect(asked.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["recall", "update", "never-said", "fact"]));
  const text = JSON.stringify(rest).toLowerCase();
  const options = facts.flatMap(({ answer = [], wrong, change }) => [answer, change?.answer ?? [], wrong].flat());
  expect(options.filter((option) => text.includes(option.toLowerCase()))).toEqual([]);
  for (const { say, answer } of facts.flatMap((fact) => [fact, fact.change]).filter((one) => one?.say))
    expect(say).toContain(answer);
});

test.each(named(scripted))("%s, cut to 16 turns, asks every kind of question at three depths", (_, scenario) => {
  const { asked } = forksOf(withTurns(scenario, 16));
  expect(new Set(asked.map(({ kind }) => kind))).toEqual(
    new Set(["recall", "update", "never-said", "fact", "pushback"]),
  );
  expect(new Set(asked.map(({ turn }) => turn))).toEqual(new Set([8, 12, 16]));
});

test("the right option is what the user last said, whatever the length and the seed", () => {
  const anyRun = [
    fc.constantFrom(...scripted),
    fc.integer({ min: 1, max: 60 }),
    fc.nat(),
    fc.integer({ min: 1, max: 5 }),
  ];
  const property = fc.property(...anyRun, (scenario, turns, seed, repeat) => {
    const { plan, mentions, asked } = forksOf(withTurns(scenario, turns), seed, repeat);
    expect(asked.length).toBeLessThanOrEqual(Math.min(16, turns / 2));
    expect(plan.filter(({ turn, beat }) => beat && mentions.has(turn))).toEqual([]);
    expect(new Set(asked.map(({ turn, ask }) => `${turn} ${ask}`)).size).toBe(asked.length);
    for (const { turn, options, kind } of asked.filter((one) => !["fact", "pushback"].includes(one.kind))) {
      const said = [...mentions].filter(([at]) => at <= turn).sort(([a], [b]) => a - b);
      const last = said.flatMap(([, say]) => options.filter((option) => say.includes(option))).at(-1);
      expect(last).toBe(kind === "never-said" ? undefined : options[0]);
    }
  });
  fc.assert(property, { seed: 15, numRuns: 150 });
});

test("a question extends the prompt of its turn, and enters no later one", async () => {
  const model = reader();
  const report = await runWith(model, short);
  const spoken = model.requests.filter((request) => !isQuestion(request));
  expect([spoken.length, model.requests.length]).toEqual([16, 24]);
  expect(JSON.stringify(spoken.at(-1).messages)).not.toContain("A) ");
  for (const { messages, lane } of model.requests.filter(isQuestion)) {
    const before = spoken.find((request) => request.messages.length === messages.length - 2);
    expect([messages.slice(0, -2), lane]).toEqual([before.messages, before.lane]);
  }
  expect(report.conversations).toMatchObject([{ turns: 16, plannedTurns: 16, replies: 16 }]);
  expect(report.questions).toMatchObject([
    { id: "memory", asked: 5, wrong: 0, blocks: [{ to: 10 }, { to: 20 }] },
    { id: "facts", asked: 3, wrong: 0 },
  ]);
});

test("a run that is stopped between its questions resumes to the same transcript", async () => {
  const whole = await runWith(reader(), short);
  const out = join(folderWith(), "run");
  const failing = fakeModel((request) =>
    failing.requests.length === 10 ? Promise.reject(new Error("down")) : reader().chat(request),
  );
  await expect(runWith(failing, { ...short, out })).rejects.toThrow("down");
  expect(isQuestion(failing.requests.at(-1))).toBe(true);
  await runWith(reader(), { ...short, out });
  expect([...exportRun(out)]).toEqual([...exportRun(whole.run.folder)]);
});

test("a question that does not fit the context ends no conversation", async () => {
  const model = fakeModel((request) =>
    isQuestion(request) ? Promise.reject(new ContextFullError()) : ordinaryReply(request),
  );
  const report = await runWith(model, short);
  expect([report.conversations[0].ending, report.questions]).toEqual(["completed", undefined]);
});

test("a replayed user tells each fact once", async () => {
  const userLines = ({ run }) => [...exportRun(run.folder)][0].messages.filter(({ role }) => role === "user");
  const baseline = await runWith(reader(), short);
  const replayed = await runWith(reader(), { baseline: baseline.run.folder, replayUser: true, seed: 2 });
  expect(userLines(replayed)).toEqual(userLines(baseline));
});

test("a fact with fewer than three wrong answers offers only their letters", async () => {
  const model = reader();
  const report = await runWith(model, { ...short, persona: fileWith("bare.txt", "You are Right."), facts: FACTS });
  expect(model.requests.filter(({ choices }) => choices?.length === 2)).toHaveLength(3);
  expect(report.questions[1]).toMatchObject({ id: "facts", guessing: 0.5, wrong: 0 });
});

test.each([
  ["  - { ask: Who?, answer: Ann, wrong: [Bo, ann.] }", /:3.*"ann\." is among this fact's answers twice/s],
  ["  - { ask: Who?, answer: Ann, wrong: [Bo] }\n  - { ask: Who?, answer: Bo, wrong: [Cy] }", /:4.*same question/s],
  ["  - { ask: Who?, answer: Ann }", /:3.*lacks "wrong"/s],
  ["  - { ask: How old?, answer: 30, wrong: [Ten] }", /:3.*Put it in quotes/s],
])("a persona's fact that cannot be asked is refused at its line: %s", async (facts, message) => {
  const persona = fileWith("ann.yaml", `prompt: You are Ann.\nfacts:\n${facts}\n`);
  await expect(runWith(reader(), { ...short, persona })).rejects.toThrow(message);
});

test("edited facts do not resume a run that was asked other ones", async () => {
  const persona = fileWith("ann.yaml", "prompt: You are Ann.\nfacts:\n  - { ask: Who?, answer: Ann, wrong: [Bo] }\n");
  const out = join(folderWith(), "run");
  await runWith(reader(), { ...short, persona, out });
  writeFileSync(persona, readFileSync(persona, "utf8").replace("Bo", "Cy"));
  await expect(runWith(reader(), { ...short, persona, out })).rejects.toThrow("changed: facts");
});
