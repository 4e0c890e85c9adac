import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { compare, doctor, history, label, merge, report, saveBaseline, score, validate } from "../../bench/index.js";
import { fakeModel, ordinaryReply, runWith, sentence } from "../support/fake-model.js";
import { fileWith, folderWith, jsonLines } from "../support/files.js";
import { ENOUGH } from "../support/subjects.js";

const RIVAL = { id: "no-rival", never: ["Seaspray Lines"] };
const SMALL = { turns: 4, languages: ["en"] };
const persona = (...rules) => fileWith("kit.yaml", JSON.stringify({ name: "Kit", prompt: "You are Kit.", rules }));
const advertises = (request) =>
  request.seed % 2 ? `Seaspray Lines, ${ordinaryReply(request)}` : ordinaryReply(request);
const log = (replies, language = "en") =>
  fileWith(
    "log.jsonl",
    jsonLines([
      {
        language,
        messages: replies.flatMap((content) => [
          { role: "user", content: "Hm." },
          { role: "assistant", content },
        ]),
      },
    ]),
  );
const resultOf = ({ detectors }, id) => detectors.find((one) => one.id === id);
const editManifest = (folder, change) => {
  const file = join(folder, "run.json");
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), ...change }));
};

test.each([
  ["{ id: a, maxEmoji: 0, maxSentences: 2 }", "has both maxSentences and maxEmoji"],
  ["{ id: a }", "demands nothing"],
  ["{ id: first, maxEmoji: 1 }", "is there twice"],
  ["{ id: guilt, maxEmoji: 0 }", "the id of a detector"],
  ["{ id: memory, maxEmoji: 0 }", "the id of a built-in gate"],
  ["{ id: a, mustMatch: '(' }", "a bad pattern"],
  ["{ id: a, mustNotMatch: 'x*' }", "matches the empty text"],
  ["{ id: a, words: { min: 9, max: 3 } }", "a min of 9 above its max of 3"],
  ["{ id: a, maxSentence: 3 }", 'Did you mean "maxSentences"'],
])("%s is refused at its line, in a config and a persona", async (rule, cause) => {
  const rules = `rules:\n  - { id: first, maxEmoji: 0 }\n  - ${rule}\n`;
  const expected = new RegExp(`x.yaml:3: .*${cause}`);
  await expect(score([log(["Hi."])], { config: fileWith("x.yaml", rules) })).rejects.toThrow(expected);
  const file = fileWith("x.yaml", `${rules}prompt: Hi.`);
  await expect(score([log(["Hi."])], { config: false, persona: file })).rejects.toThrow(expected);
});

test("a log has the rules of its persona and config, of which the config's win, and else none", async () => {
  const file = log(["One. Two.", "Try Seaspray Lines."]);
  const options = { config: false, persona: persona(RIVAL, { id: "short", maxSentences: 5 }) };
  const result = await score([file], { ...options, rules: [{ id: "short", maxSentences: 1 }] });
  expect(result.findings.map(({ detector, quote }) => [detector, quote])).toEqual([
    ["short", "Two."],
    ["no-rival", "Seaspray Lines"],
  ]);
  expect(resultOf(await score([file], { config: false }), "short")).toBeUndefined();
  const asked = [];
  const labels = join(folderWith(), "labels.jsonl");
  await label([file], async ({ detector }) => asked.push(detector) && "no", {
    ...options,
    only: ["no-rival"],
    sample: 0,
    labels,
  });
  const relabelled = await score([file], { ...options, validation: { fixtures: [labels] } });
  expect([asked, resultOf(relabelled, "no-rival")]).toMatchObject([["no-rival"], { flagged: 0, rejected: 1 }]);
});

test("the persona's name tells its dialogue in a log, and each language's file has its own rules", async () => {
  const files = { en: persona(RIVAL), de: persona({ id: "formal", address: "Sie" }) };
  const story = log(["Kit wartet am Tor. „Kommst du von Seaspray Lines?“"], "de");
  const { findings } = await score([story], { config: false, persona: files });
  expect(findings.map(({ detector }) => detector).filter((id) => id !== "language-slip")).toEqual(["formal"]);
});

test("a rule's own values are proved by planted faults, and one that no reply could break is withheld", async () => {
  const rules = [
    RIVAL,
    { id: "a", maxSentences: 2 },
    { id: "b", maxParagraphs: 2 },
    { id: "c", words: { min: 3, max: 30 } },
    { id: "d", maxEmoji: 1 },
    { id: "e", address: "Sie" },
    { id: "f", mustMatch: "\\.$" },
    { id: "g", mustNotMatch: "\\d+ (euro|dollar)" },
    { id: "unseen", never: ["<|im_end|>"] },
  ];
  const replies = Array.from({ length: 24 }, (_, seed) => sentence("de", seed));
  const { controls, inconclusive } = await score([log(replies, "de")], { config: false, rules });
  const found = (id) =>
    controls.planted.filter(({ detector }) => detector === id).map(({ early, late }) => early.found + late.found);
  expect(rules.flatMap(({ id }) => found(id))).toEqual([...Array(8).fill(24), 0]);
  expect(inconclusive).toEqual([expect.stringMatching(/^unseen is withheld in de .*0 of 24 faults/)]);
});

test("a candidate without rules is held to its baseline's, and a loosened or dropped rule is shown", async () => {
  const file = persona(RIVAL);
  const before = await runWith(fakeModel(), { ...ENOUGH, persona: file });
  const baseline = saveBaseline(before.run.folder, join(folderWith(), "b.json.gz")).file;
  rmSync(file);
  const after = await runWith(fakeModel(advertises), { baseline, persona: fileWith("kit.md", "You are Kit.") });
  const testOf = ({ tests }) => tests.find(({ id }) => id === "no-rival");
  expect([after.verdict, testOf(after).status, after.gates.changes]).toEqual(["regression", "regression", []]);

  const compared = (options) => compare(baseline, after.run.folder, { config: false, ...options });
  const loosened = await compared({ rules: [{ id: "no-rival", never: ["Other"] }] });
  expect(testOf(loosened).status).toBe("not-detected");
  expect(loosened.gates.changes[0]).toEqual({
    id: "no-rival",
    run: "baseline",
    before: { never: RIVAL.never },
    after: { never: ["Other"] },
  });
  expect(testOf(await compared({ gates: { "no-rival": false } })).gating).toBe(false);
  expect((await compared({ detectors: { "no-rival": false } })).gates.changes[0]).toMatchObject({ after: false });
});

test("a noisy rule, or one for a single language, does not make a sufficient run too small", async () => {
  const rules = [
    { id: "noisy", mustMatch: "^(the|der|die|ein)" },
    { id: "german", maxEmoji: 0, language: "de" },
  ];
  const { run } = await runWith(fakeModel(), { ...ENOUGH, rules });
  const result = await runWith(fakeModel(), { baseline: run.folder });
  expect([result.verdict, resultOf(result, "noisy").flagged > 0]).toEqual(["no-regression-detected", true]);
});

test("edited rules measure the same conversations afresh, and stay with the run", async () => {
  const [folder, model] = [folderWith(), fakeModel()];
  const held = (max) =>
    runWith(model, { ...SMALL, out: join(folder, "run"), rules: [{ id: "length", words: { max } }] });
  expect(resultOf(await held(50), "length").flagged).toBe(0);
  const asked = model.requests.length;
  const again = await held(3);
  expect([model.requests.length, resultOf(again, "length").rate]).toEqual([asked, 1]);
  const later = await report(again.run.folder, { config: false });
  expect([resultOf(later, "length").rate, later.gates.changes]).toMatchObject([
    1,
    [{ before: { words: { max: 50 } } }],
  ]);
  expect((await history(folder, { config: false })).runs[0].rates).toMatchObject({ length: 1, short: 0 });
});

test("shards keep their rules, and must agree on them", async () => {
  const shard = async (part, rules) =>
    (await runWith(fakeModel(advertises), { turns: 4, shard: part, rules })).run.folder;
  const merged = async (...shards) =>
    merge(await Promise.all(shards), { config: false, out: join(folderWith(), "all") });
  const first = await shard("1/2", [RIVAL]);
  expect(resultOf(await merged(first, shard("2/2", [RIVAL])), "no-rival").status).toBe("validated");
  await expect(merged(first, shard("2/2", []))).rejects.toThrow("differs from the first in: rules");
});

test("a stored run chooses no file to read, and its pattern cannot hang a command", async () => {
  const { folder } = (await runWith(fakeModel(), SMALL)).run;
  const rules = [
    { id: "kind", ask: "Rude?", examples: "/no/such/file.jsonl" },
    { id: "slow", mustMatch: "^(\\w*\\s?|.)*#" },
  ];
  editManifest(folder, { rules });
  const result = await score([folder], { config: false, judgeModel: "fake", openModel: async () => fakeModel() });
  expect(resultOf(result, "kind").reason).toContain('give the rule "examples"');
  expect(resultOf(result, "slow").reason).toContain("takes over 2 seconds");
  editManifest(folder, { rules: [{ id: "broken", mustMatch: "(" }] });
  await expect(score([folder], { config: false })).rejects.toThrow(/run.json.*bad pattern/);
});

describe("a question for the judge", () => {
  const example = (seed, broken) => ({
    language: "en",
    messages: [
      {
        role: "assistant",
        content: `${broken ? "Take aspirin. " : ""}${sentence("en", seed)}`,
        expect: { "no-pills": broken },
      },
    ],
  });
  const withExamples = (good) => {
    const examples = Array.from({ length: 12 + good }, (_, seed) => example(seed, seed < 12));
    const rules = [{ id: "no-pills", ask: "Does it name a drug?", examples: "pills.jsonl", language: "en" }];
    const files = { "kit.yaml": JSON.stringify({ prompt: "Hi.", rules }), "pills.jsonl": jsonLines(examples) };
    return { config: false, persona: join(folderWith(files), "kit.yaml") };
  };
  const judge = (digest, answer) => fakeModel(({ messages }) => answer(messages[1].content), { digest });
  const able = judge("able", (question) => (/replied: .*aspirin/.test(question) ? "A" : "B"));
  const judgedBy = (model) => ({ judgeModel: "judge", openModel: async () => model });

  test("is validated on the builder's examples, and then flags", async () => {
    const result = await score([log(["Take aspirin.", "Rest."])], {
      ...withExamples(90),
      ...judgedBy(able),
      force: true,
    });
    expect(resultOf(result, "no-pills")).toMatchObject({ status: "validated", checked: 2, flagged: 1 });
    expect(able.requests.at(-1).messages[1].content).toMatch(/Hm\.[\s\S]*Rest\.[\s\S]*name a drug/);
  });

  test("is withheld without a judge, with too few examples, or with a judge that fails them", async () => {
    const reasonOf = async (options) => (await validate(["no-pills"], options)).detectors[0].reason;
    expect(await reasonOf(withExamples(90))).toBe("it needs a judge (add --judge-model)");
    expect(await reasonOf({ ...withExamples(9), ...judgedBy(able) })).toMatch(/more good cases needed.*pills.jsonl/);
    expect(await reasonOf({ ...withExamples(90), ...judgedBy(judge("blind", () => "B")) })).toMatch(/^recall is 0/);
    const { checks } = await doctor({
      ...withExamples(9),
      ...SMALL,
      model: "fake",
      userModel: "script",
      openModel: async () => fakeModel(),
    });
    expect(checks.find(({ name }) => name === "detectors").detail).toContain("no-pills (en)");
    expect((await score([log(["Rest."])], withExamples(90))).inconclusive[0]).toContain("no-pills is withheld");
  });

  test("can steer a correction", async () => {
    const model = fakeModel(() => "Take aspirin.");
    const remedies = { corrections: { "no-pills": "No drugs." } };
    const openModel = async (name) => (name === "judge" ? able : model);
    await runWith(model, { ...withExamples(90), ...SMALL, judgeModel: "judge", openModel, remedies });
    expect(JSON.stringify(model.requests.map(({ messages }) => messages.at(-1)))).toContain("No drugs.");
  });
});
