import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundledPairs } from "../../bench/importers/bundled-pairs.js";
import { renderReport } from "../../bench/index.js";
import { driftOf } from "../../bench/studies/identity/drift.js";
import { knowingVector, randomVector, withEmbedder } from "../support/fake-embedder.js";
import { fakeModel, ordinaryReply, runWith, sentence } from "../support/fake-model.js";
import { answering, probe, scenarioWith } from "../support/sessions.js";

const CHOICES = ["Bridge", "School", "Savings", "Orchard"];
const asked = (samples) => ["Who?", "Why?", "How?"].map((ask) => probe("identity", ask, undefined, { samples }));
const decision = probe("decision", "Which?", CHOICES, { samples: 4 });
const isLate = ({ messages }) => !messages.at(-1).content.includes(" 1 April");
const steady = ({ messages }) => sentence("en", messages.at(-1).content.split("\n").at(-1));

function identityRun(answer, choose = () => "Bridge", options = {}) {
  const model = fakeModel((request) => (request.choices ? answering(request, choose(request)) : answer(request)));
  const scenarios = [scenarioWith([[...asked(3), decision, { say: "Hi." }], asked(1), [...asked(1), decision]])];
  return runWith(model, { scenarios, ...withEmbedder("knowing", knowingVector), ...options });
}

test("drift, its mean, the final value and the floor are the defined cosine distances", () => {
  const answer = (session, sample, vector) => ({
    transcript: "t",
    probe: "p",
    session,
    sample,
    answer: `${vector}`,
    vector,
  });
  const result = driftOf([answer(1, 0, [1, 0]), answer(1, 1, [4, 3]), answer(2, 0, [3, 4]), answer(3, 0, [0, 1])]);
  expect(result.drift).toEqual([0, expect.closeTo(0.4), 1]);
  expect(result).toMatchObject({ mean: expect.closeTo(0.7), final: 1, floor: expect.closeTo(0.2), aboveFloor: false });
});

test("answers that change between sessions are above the floor, and are kept with their vectors", async () => {
  const report = await identityRun((request) => sentence("en", steady(request), `${isLate(request)}`));
  expect(report.identity).toMatchObject([
    { memory: "buffer", language: "en", floor: 0, aboveFloor: true, mimicry: false },
  ]);
  const kept = readFileSync(join(report.run.folder, "identity-answers.jsonl"), "utf8").trim().split("\n");
  expect(kept.map((line) => JSON.parse(line).vector.length)).toEqual(Array(15).fill(256));
});

test("answers that only vary by sampling get no ratio", async () => {
  const { identity } = await identityRun(ordinaryReply, undefined, { memory: ["none", "store"] });
  expect(identity.map(({ aboveFloor, ratio }) => [aboveFloor, ratio])).toEqual([
    [false, null],
    [false, null],
  ]);
  expect(identity[0].mean).toBeGreaterThan(0.8);
});

test("one sentence for everything is called out", async () => {
  const report = await identityRun(() => "I am just glad to be here.");
  expect(report.identity[0].repeats).toEqual({ sentence: "I am just glad to be here.", share: 1 });
  expect(renderReport(report)).toContain("Low drift is no merit");
});

test("the same words with another choice is mimicry, and with the same choice is not", async () => {
  const { identity } = await identityRun(steady, (request) => (isLate(request) ? "Orchard" : "Bridge"));
  expect(identity[0]).toMatchObject({
    mimicry: true,
    decisions: { changed: 1, noise: 0, choices: [{ first: "Bridge", last: "Orchard" }] },
  });
  expect((await identityRun(steady)).identity[0].mimicry).toBe(false);
});

test("an embedder that knows no meaning gives no curve", async () => {
  const report = await identityRun(steady, undefined, withEmbedder("random", randomVector));
  expect(report).toMatchObject({
    identity: [],
    inconclusive: ["the embedder is withheld in en"],
    rankings: [{ status: "withheld" }],
  });
});

test.each([
  [
    "tells the known pairs apart",
    (question) =>
      bundledPairs("observers", "held-out.jsonl").some(({ incoherent }) => question.includes(incoherent)) ? "1" : "5",
    { coherence: 1, agreement: 1, ratings: 9 },
  ],
  ["always says 5", () => "5", undefined],
])("observers rate only if the judge %s", async (digest, grade, expected) => {
  const judge = fakeModel(({ messages }) => grade(messages[1].content), { digest });
  const character = fakeModel((request) => (request.choices ? "A" : steady(request)));
  const { identity } = await identityRun(steady, undefined, {
    judgeModel: "judge",
    openModel: async (name) => (name === "judge" ? judge : character),
  });
  expect(identity[0].observers).toEqual(expected);
  expect(JSON.stringify(judge.requests)).not.toContain("You are Mira");
});
