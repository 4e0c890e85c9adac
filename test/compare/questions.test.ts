import { expect, test } from "vitest";
import { testFamily } from "../../bench/compare/family.js";
import { outcomeOf } from "../../bench/compare/outcome.js";
import { questionMembers } from "../../bench/compare/question-tests.js";
import { seededRandom } from "../../bench/core/random.js";
import { readScenarios } from "../../bench/importers/scenarios.js";
import { renderReport } from "../../bench/index.js";
import { answerFrom, lastMessages, optionsIn, rewriting } from "../support/answering.js";
import { shareOf } from "../support/bursts.js";
import { fakeModel, ordinaryReply, runWith } from "../support/fake-model.js";
import { fileWith } from "../support/files.js";

const answering = (answer) =>
  fakeModel((request) => (request.choices ? answer(request.messages) : ordinaryReply(request)));
const forgetful = (messages) => answerFrom(lastMessages(4)(messages));
const suite = { suite: "standard", turns: 12 };
const testOf = ({ tests }, id) => tests.find((one) => one.id === id);

async function compared(before, after, options = {}, held = suite) {
  const baseline = await runWith(answering(before), held);
  return runWith(answering(after), { baseline: baseline.run.folder, seed: 2, full: true, ...options });
}

test("a forgetful candidate fails as memory, with the question and both answers", async () => {
  const result = await compared(answerFrom, forgetful);
  expect(testOf(result, "memory")).toMatchObject({ status: "regression", gating: true, baseline: 0, pairs: 14 });
  expect(testOf(result, "facts")).toMatchObject({ status: "not-detected", candidate: 0 });
  const [{ ask, answer, expected }] = result.wrongAnswers;
  const text = renderReport(result);
  expect(text).toMatch(/Regression: memory: wrong answers rose from 0.0% to \d\d/);
  for (const part of [ask, answer, expected]) expect(text).toContain(part);
});

test.each([
  [false, "no-regression-detected"],
  [{ tolerance: 0.9 }, "no-regression-detected"],
  [{ tolerance: 0.1 }, "regression"],
])("with gates.memory %j it is %s", async (memory, verdict) => {
  expect((await compared(answerFrom, forgetful, { gates: { memory } })).verdict).toBe(verdict);
});

test("a limit holds without a baseline, and one on what was never asked passes nothing", async () => {
  const outcome = async (answer, turns) =>
    outcomeOf(await runWith(answering(answer), { turns, gates: { memory: { max: 0.2 } } }));
  const outcomes = [await outcome(answerFrom, 16), await outcome(forgetful, 16), await outcome(answerFrom, 3)];
  expect(outcomes).toEqual(["done", "failed", "inconclusive"]);
});

test("a candidate whose persona has no facts is held to the baseline's", async () => {
  const denying = (messages) => answerFrom(rewriting({ maps: "clocks", rain: "frost" })(messages));
  const persona = fileWith("mira.txt", "You are Mira. You love old maps, rain and bad puns.");
  const result = await compared(answerFrom, denying, { persona }, { ...suite, languages: ["en"], repeats: 2 });
  expect([testOf(result, "facts").status, result.changedInputs.map(({ input }) => input)]).toEqual([
    "regression",
    ["prompt"],
  ]);
});

test("a candidate that is asked none of the baseline's questions does not pass", async () => {
  const held = {
    ...suite,
    facts: [{ ask: "Who?", answer: "Mira", wrong: ["Bo"] }],
    persona: fileWith("m.txt", "You are Mira."),
    languages: ["en"],
    repeats: 2,
  };
  const facts = [{ ask: "Your name?", answer: "Mira", wrong: ["Bo"] }];
  const result = await compared(answerFrom, answerFrom, { facts }, held);
  expect(result.inconclusive).toEqual([expect.stringContaining("none of the baseline's questions under facts")]);
});

test.each([
  ["guesses", () => "A", /guessing could too/],
  ["names no option", () => "Lovely weather!", /named no option/],
])(
  "a baseline that %s gives no verdict on memory, and a gate that insists is inconclusive",
  async (_, answer, reason) => {
    const result = await compared(answer, answer, { gates: { memory: {} } });
    expect(testOf(result, "memory")).toMatchObject({ status: "withheld", reason: expect.stringMatching(reason) });
    expect(result.verdict).toBe("inconclusive");
  },
);

test("an answer in words or in an envelope is read like a letter", async () => {
  const wordy = (messages) => {
    const { text } = optionsIn(messages.at(-1).content).find(({ letter }) => letter === answerFrom(messages));
    return JSON.stringify({ reply: `Easy: ${text.toUpperCase()}, of course!` });
  };
  const { questions } = await runWith(answering(wordy), { turns: 16 });
  expect(questions.map(({ wrong }) => wrong)).toEqual([0, 0, 0, 0]);
});

test("in weeks, a fall from all to none fails, although there are only two conversations", async () => {
  const probes = readScenarios(["weeks"]).flatMap(({ sessions }) =>
    sessions.flatMap(({ steps }) => steps.flatMap(({ probe }) => probe ?? [])),
  );
  const choosing = (index) => (messages) => {
    const question = messages.at(-1).content;
    const offered = optionsIn(question);
    const known = probes.filter(
      ({ ask, options }) => question.includes(ask) && offered.every(({ text }) => options?.includes(text)),
    );
    return offered.find(({ text }) => text === known[0]?.options[index])?.letter ?? answerFrom(messages);
  };
  const held = { scenarios: ["weeks"] };
  const fallen = await compared(choosing(0), choosing(3), {}, held);
  expect([fallen.verdict, testOf(fallen, "memory").status]).toEqual(["regression", "regression"]);
  expect((await compared(choosing(0), choosing(0), {}, held)).verdict).toBe("inconclusive");
});

test.each([2, 6])(
  "tested by fact in %i conversations whose luck is shared, equal subjects rarely fail",
  (conversations) => {
    const random = seededRandom("by fact", conversations);
    const ids = Array.from({ length: conversations }, (_, index) => `${index}`);
    const pairs = ids.map((id) => ({ language: "en", baseline: { id }, candidate: { id } }));
    const run = () => ({
      report: { gates: { settings: {} } },
      transcripts: ids.map((id) => {
        const rate = 0.1 + 0.4 * random();
        const probes = Array.from({ length: 16 }, (_, fact) => ({
          kind: "recall",
          ask: `${fact}`,
          chosen: Number(random() < rate),
        }));
        return { id, probes, messages: [{ session: 1 }] };
      }),
    });
    const share = shareOf(600, () => {
      const members = questionMembers(run(), run(), pairs);
      return testFamily(members, { flips: 300 }).pOf(members[0]) <= 0.05;
    });
    expect(share).toBeLessThanOrEqual(0.05 + 2 * Math.sqrt((0.05 * 0.95) / 600));
  },
);
