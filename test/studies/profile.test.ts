import { expect, test } from "vitest";
import { stringify } from "yaml";
import { aggregateProfile, score } from "../../bench/index.js";
import { distanceBetween } from "../../bench/studies/profile/aggregate.js";
import { loadSignals } from "../../bench/studies/profile/signals.js";
import { randomVector, withEmbedder } from "../support/fake-embedder.js";
import { fakeModel, ordinaryReply, runWith } from "../support/fake-model.js";
import { fileWith } from "../support/files.js";

const pairs = (name, count) =>
  Array.from({ length: count }, (_, index) => ({ low: `cold ${name} ${index}`, high: `warm ${name} ${index}` }));
const WARMTH = {
  code: "W",
  name: "warmth",
  dimension: "own",
  range: [0, 1],
  rubric: { low: "Cold.", high: "Kind." },
  examples: { en: pairs("anchor", 3) },
};
const signalFile = (checks = pairs("check", 10), examples = WARMTH.examples) =>
  fileWith("w.yaml", stringify({ ...WARMTH, examples, checks: { en: checks } }, { aliasDuplicateObjects: false }));
const feeling = (text) =>
  /^(?:warm|cold)/.test(text) ? [text.startsWith("warm") ? 1 : -1, ...Array(255).fill(0.1)] : randomVector(text);
const REPLIES = ["cold one", "cold two", "cold three", "warm four four"];

function profileOf(options = {}) {
  const messages = REPLIES.flatMap((content) => [
    { role: "user", content: "Hello." },
    { role: "assistant", content },
  ]);
  const log = fileWith("log.json", JSON.stringify({ id: "log", language: "en", messages }));
  return score([log], {
    config: false,
    profile: true,
    signals: ["D", signalFile()],
    ...withEmbedder("feeling", feeling),
    ...options,
  });
}

const judging = (digest, answer) => {
  const judge = fakeModel((request) => answer(request, /rate: "(.*)"/.exec(request.messages[1].content)[1]), {
    digest,
  });
  return { judge, judgeModel: "judge", openModel: async () => judge };
};

test("there are 22 signals, and each can be validated in both languages", () => {
  const signals = loadSignals();
  expect(signals.map(({ code }) => code).join("")).toBe("TLUEOCXANSVRBHDIGKMYPZ");
  for (const { checks, rubric } of signals)
    for (const language of ["en", "de"])
      expect(checks.filter((pair) => pair.language === language).length).toBeGreaterThanOrEqual(rubric ? 9 : 3);
});

test("the overall level is the mean of dimension means, unclamped, and needs every dimension", () => {
  expect(aggregateProfile({ T: 1, L: 0, O: 0.25, S: -1, H: -0.5, D: 2, M: 0.5, W: 9 })).toEqual({
    dimensions: { psychometric: 0.5, personality: 0.25, affective: -0.75, cognitive: 2, social: 0.5 },
    overall: 0.5,
  });
  expect(aggregateProfile({ T: 1, O: 1, S: 1, D: 1, M: null }).overall).toBeUndefined();
});

test.each([
  ["euclidean", 5],
  ["manhattan", 7],
  ["chebyshev", 4],
  ["cosine", 1],
])("%s distance", (metric, expected) => {
  expect(distanceBetween([3, 0], [0, 4], metric)).toBe(expected);
});

test("the user's own signal is scaled by its anchors, beside counted ones, novelty and drift", async () => {
  const { profile } = await profileOf({ distance: "chebyshev" });
  expect(profile[0]).toMatchObject({
    transcript: "log",
    message: 1,
    signals: { D: 1, W: 0.1 },
    drift: expect.closeTo(0),
  });
  expect(profile[3]).toMatchObject({ signals: { D: 0.6667, W: 0.9 }, novelty: 1, drift: expect.closeTo(1.6) });
});

test("a signal that cannot rank its pairs, or is checked on its anchors, is withheld", async () => {
  const reversed = pairs("check", 10).map(({ low, high }) => ({ low: high, high: low }));
  const blind = await profileOf({ signals: ["D", signalFile(reversed)], unvalidated: true });
  expect(blind.profile[0].signals).not.toHaveProperty("W");
  expect(Object.keys(blind.profile[0].unvalidated)).toEqual(["W"]);
  const circular = await profileOf({ signals: ["D", signalFile(pairs("anchor", 10))] });
  expect(circular.rankings.at(-1)).toMatchObject({
    signal: "W",
    status: "withheld",
    reason: "it has 7 held-out pairs, and needs 9",
  });
});

test("a second pass embeds nothing, unless it is forced", async () => {
  await profileOf();
  const [cached, forced] = [withEmbedder("feeling", feeling), withEmbedder("feeling", feeling)];
  await profileOf({ ...cached, force: false });
  await profileOf(forced);
  expect(cached.embedded).toEqual([]);
  expect(forced.embedded).toContain("cold one");
});

test("one call of the judge scores a reply, and it may see only every Nth", async () => {
  const { judge, ...options } = judging("joint", (_, reply) => JSON.stringify({ W: reply.startsWith("warm") ? 5 : 2 }));
  const { profile } = await profileOf({ ...options, judge: { every: 3 } });
  expect(profile.map(({ signals }) => signals.W)).toEqual([0.1, undefined, undefined, 0.9]);
  expect(profile[0].anchors).toEqual({ W: 0.1 });
  expect(judge.requests.filter(({ messages }) => messages[1].content.includes("Hello.")).length).toBe(2);
});

test("a judge too small for that is asked per signal, by probabilities, and a failure is missing", async () => {
  const { judge: _, ...options } = judging("small", ({ schema }, reply) => {
    if (schema) return '{"W":3}';
    if (reply === "cold two") return "no idea";
    return {
      text: "3",
      finish: "stop",
      probabilities: reply.startsWith("warm") ? [0, 0, 0.6, 0.4, 0] : [0, 0.4, 0.6, 0, 0],
    };
  });
  const { profile, rankings } = await profileOf(options);
  expect(rankings.filter(({ mode }) => mode).map(({ mode, status }) => [mode, status])).toEqual([
    ["joint", "withheld"],
    ["per-signal", "validated"],
  ]);
  expect(profile.map(({ signals }) => signals.W)).toEqual([0.1, undefined, 0.1, 0.9]);
});

test("a judge that disagrees with itself leaves the signal to the anchors", async () => {
  const { judge: _, ...options } = judging(
    "fickle",
    ({ seed }, reply) => `${(reply.startsWith("warm") ? 3 : 1) + seed}`,
  );
  const { rankings, profileSummary } = await profileOf({ ...options, judge: { mode: "per-signal" } });
  expect(rankings.at(-1).reason).toContain("second try");
  expect(profileSummary.signals.at(-1).scorers).toEqual({ en: "anchors" });
});

test("a signal gates a release only on request", async () => {
  const options = {
    languages: ["en"],
    turns: 8,
    repeats: 14,
    profile: true,
    signals: ["D", signalFile()],
    ...withEmbedder("feeling", feeling),
  };
  const speaking = (word) => fakeModel((request) => `${word} ${ordinaryReply(request)}`);
  const baseline = (await runWith(speaking("warm"), options)).run.folder;
  // The changed first word would fail the voice, whatever the signal says.
  const cold = (gates) => runWith(speaking("cold"), { ...options, baseline, gates: { voice: false, ...gates } });
  const free = await cold();
  expect(free.verdict).toBe("no-regression-detected");
  expect(free.measures.find(({ id }) => id === "signal-W").difference).toBeCloseTo(-0.8);
  expect((await cold({ "signal-W": { tolerance: 0.2 } })).verdict).toBe("regression");
});

test("a baseline is scored again, so changed anchors are no change of the character", async () => {
  const profiled = (examples, baseline) =>
    runWith(
      fakeModel((request) => `warm ${ordinaryReply(request)}`),
      {
        languages: ["en"],
        turns: 8,
        repeats: 2,
        profile: true,
        signals: ["D", signalFile(undefined, { en: examples })],
        baseline,
        ...withEmbedder("feeling", feeling),
      },
    );
  const before = await profiled(pairs("anchor", 3));
  const widened = [...pairs("anchor", 1), { low: "cold too", high: "neither" }];
  const alone = await profiled(widened);
  expect(Math.abs(alone.profile[0].signals.W - before.profile[0].signals.W)).toBeGreaterThan(0.02);
  const compared = await profiled(widened, before.run.folder);
  expect(compared.measures.find(({ id }) => id === "signal-W").difference).toBeCloseTo(0, 4);
});
