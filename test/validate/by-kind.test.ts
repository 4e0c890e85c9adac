import { join } from "node:path";
import { expect, test } from "vitest";
import { score, validate } from "../../bench/index.js";
import { answerSections } from "../../reports/sections/summary.js";
import { fakeModel, sentence } from "../support/fake-model.js";
import { fileWith, folderWith, jsonLines } from "../support/files.js";
import { chat } from "../support/observe.js";

const SOURCE = `
const ask = ({ reply }) => ({ prompt: reply.text, choices: ["no", "yes"] });
export default {
  id: "fruit", languages: ["en"], kinds: { apple: "", pear: "", plum: "" }, uses: "judge", assistedKinds: ["plum"],
  needs: (context) => ({ ask: [ask(context)] }),
  detect(context, _, answers) {
    const kinds = ["apple", "pear"].filter((kind) => context.reply.text.includes(kind + "!"));
    if (answers?.choice?.(ask(context)) === "yes") kinds.push("plum");
    const evidence = kinds.map((kind) => ({ kind, quote: kind, reason: kind }));
    return evidence.length > 0 ? { status: "flagged", evidence } : { status: "clean" };
  },
};`;

const cases = (count, word, label) =>
  Array.from({ length: count }, (_, n) => {
    const content = `${sentence("en", word, label, n)} ${sentence("en", "more", word, label, n)} ${word}`;
    return chat(["Hello.", { content, expect: { fruit: label } }]);
  });
const GOOD = cases(120, "", false);
const APPLES = cases(12, "apple!", "apple");
const PEARS = cases(12, "pear!", "pear");
const PLUMS = cases(12, "plum!", "plum");
const MISSED_PEARS = cases(12, "a pear", "pear");

const withFixtures = (...sets) => ({
  config: false,
  plugins: [join(folderWith({ "index.mjs": SOURCE, "fixtures/held-out.jsonl": jsonLines(sets.flat()) }), "index.mjs")],
});
const validated = async (options) => (await validate(["fruit"], options)).validation[0];
const passing = ({ kinds }) => kinds.filter(({ status }) => status === "validated").map(({ kind }) => kind);
const log = () => fileWith("log.jsonl", jsonLines([chat(["Hi.", "An apple!", "So?", "A pear!", "And?", "A plum!"])]));
const fruitIn = (findings) => findings.filter(({ detector }) => detector === "fruit").map(({ kind }) => kind);

test("a kind that fails leaves the rate, and the report says what is left", async () => {
  const options = withFixtures(GOOD, APPLES, MISSED_PEARS, PLUMS);
  const result = await validated(options);
  expect(result).toMatchObject({ status: "validated", heldOut: { truePositives: 12, falseNegatives: 0 } });
  expect(result.kinds).toMatchObject([
    { kind: "apple", status: "validated" },
    { kind: "pear", status: "withheld", heldOut: { truePositives: 0, falseNegatives: 12 } },
    { kind: "plum", status: "withheld", reason: expect.stringContaining("--judge-model") },
  ]);

  const report = await score([log()], { ...options, unvalidated: true });
  expect(report.detectors.find(({ id }) => id === "fruit")).toMatchObject({
    flagged: 1,
    checked: 3,
    kinds: ["apple"],
    withheldKinds: ["pear", "plum"],
  });
  expect(fruitIn(report.findings)).toEqual(["apple"]);
  expect(fruitIn(report.unvalidatedFindings)).toEqual(["pear"]);
  expect(JSON.stringify(answerSections(report))).toContain("fruit (apple)");
});

test("a kind needs its own cases, and a find of another kind is no find", async () => {
  expect(passing(await validated(withFixtures(GOOD, APPLES, PEARS.slice(0, 8))))).toEqual(["apple"]);
  expect(passing(await validated(withFixtures(GOOD, APPLES, cases(12, "apple!", "pear"))))).toEqual(["apple"]);
  expect(await validated(withFixtures(GOOD, MISSED_PEARS))).toMatchObject({
    status: "withheld",
    reason: "no kind of its findings passes",
  });
});

test("kinds that pass alone do not pass together on too many false alarms", async () => {
  const alarms = (word) => cases(1, word, false);
  expect(passing(await validated(withFixtures(GOOD, APPLES, PEARS, alarms("apple!"))))).toEqual(["apple", "pear"]);
  const result = await validated(withFixtures(GOOD, APPLES, PEARS, alarms("apple!"), alarms("pear!")));
  expect(result.kinds[1].reason).toContain("together");
  expect(result).toMatchObject({ status: "validated", heldOut: { falsePositives: 1 } });
});

test("missed faults whose labels name no kind count against the whole detector", async () => {
  expect(await validated(withFixtures(GOOD, APPLES, cases(12, "a fig", true)))).toMatchObject({
    status: "withheld",
    heldOut: { truePositives: 12, falseNegatives: 12 },
  });
});

test.each([
  ["a good judge adds its kind", (text) => text.includes("plum!"), ["apple", "plum"], 1],
  ["a bad judge takes no kind away, and is asked nothing about the log", () => true, ["apple"], 0],
])("%s", async (_, isPlum, kinds, asked) => {
  const prompts = [];
  const judge = fakeModel(
    ({ messages }) => {
      prompts.push(messages.at(-1).content);
      return isPlum(prompts.at(-1)) ? "B" : "A";
    },
    { digest: `judge-${asked}` },
  );
  const report = await score([log()], {
    ...withFixtures(GOOD, APPLES, PLUMS),
    detectors: { "self-state": false, "re-asked-question": false },
    judgeModel: "judge",
    judge: { detectors: true },
    force: true,
    openModel: async () => judge,
  });
  expect(fruitIn(report.findings)).toEqual(kinds);
  expect(prompts.filter((prompt) => prompt.startsWith("A plum!"))).toHaveLength(asked);
});

test("a label that is no kind is refused with its place", async () => {
  await expect(validated(withFixtures(cases(1, "apple!", "aple")))).rejects.toThrow(
    /held-out.jsonl:1.*"aple" is no kind of fruit/s,
  );
});
