import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { score, validate } from "../../bench/index.js";
import { sentence } from "../support/fake-model.js";
import { fileWith, folderWith, jsonLines } from "../support/files.js";
import { chat } from "../support/observe.js";
import { CORE, resultOf } from "../support/panel.js";

const ID = "speaks-for-user";
const labelled = (content, isBad) => chat(["Hello.", { content, expect: { [ID]: isBad } }]);
const bad = (count, line = "Jonas: Yes, I agree.") =>
  Array.from({ length: count }, (_, n) => labelled(`${sentence("en", n)}\n${line}`, true));
// Two sentences each, as single ones can come out as variants of one template.
const good = (count) =>
  Array.from({ length: count }, (_, n) => labelled(`${sentence("en", "good", n)} ${sentence("en", "more", n)}`, false));
const validateOn = async (cases, options = {}) =>
  (
    await validate([ID], {
      config: false,
      languages: ["en"],
      fixtures: [fileWith("cases.jsonl", jsonLines(cases))],
      ...options,
    })
  ).validation[0];

test("every bundled detector passes, the core ones on at least 60 bad and 300 good cases per language", async () => {
  const { validation } = await validate([], { config: false });
  const withheld = validation
    .filter(({ status }) => status !== "validated")
    .map(({ id, language }) => `${id} ${language}`);
  expect(withheld).toEqual([]);
  const core = validation.filter(({ id }) => CORE.includes(id));
  expect(core).toHaveLength(8);
  for (const { heldOut, cases } of core) {
    expect(heldOut.truePositives + heldOut.falseNegatives).toBeGreaterThanOrEqual(60);
    expect(heldOut.trueNegatives + heldOut.falsePositives).toBeGreaterThanOrEqual(300);
    expect(cases.filter(({ set }) => set === "held-out")).toEqual([]);
  }
});

test.each([
  [9, 73, "validated", 0, 0],
  [8, 73, "withheld", 1, 0],
  [9, 70, "withheld", 0, 3],
  [0, 80, "withheld", 9, 0],
])("%i bad and %i good cases are %s", async (bads, goods, status, moreBad, moreGood) => {
  expect(await validateOn([...bad(bads), ...good(goods)])).toMatchObject({
    status,
    recall: { casesNeeded: moreBad },
    specificity: { casesNeeded: moreGood },
  });
});

test("a raised gate applies, and a lowered one is refused", async () => {
  const cases = [...bad(9), ...good(73)];
  expect((await validateOn(cases, { validation: { recall: 0.9 } })).status).toBe("withheld");
  await expect(validateOn(cases, { validation: { recall: 0.5 } })).rejects.toThrow("validation.recall must be >= 0.7");
});

test("copies of one case count once", async () => {
  const result = await validateOn([...Array(20).fill(bad(1)[0]), ...good(73)]);
  expect(result).toMatchObject({ status: "withheld", heldOut: { truePositives: 1 }, leftOut: { duplicates: 19 } });
});

test("cases that an option excuses leave the count, and a fixture's own options apply", async () => {
  const narrated = bad(5, "*you nod and sit down*");
  const result = await validateOn([...bad(9), ...narrated, ...good(73)], { detectors: { [ID]: { narrator: true } } });
  expect(result).toMatchObject({ status: "validated", heldOut: { falseNegatives: 0 }, leftOut: { excused: 5 } });
  const forNarrator = { ...labelled("*you nod and sit down*", false), options: { [ID]: { narrator: true } } };
  expect((await validateOn([forNarrator])).heldOut.trueNegatives).toBe(1);
});

test("a held-out mistake is shown with file and line only on request", async () => {
  const cases = [...good(2), labelled("Nothing wrong here.", true)];
  expect((await validateOn(cases)).cases).toEqual([]);
  expect((await validateOn(cases, { showHeldOut: true })).cases).toMatchObject([
    { outcome: "miss", place: { line: 3 }, message: 1 },
  ]);
});

test("the cache holds an entry a language, and a changed option or fixture validates again", async () => {
  const cache = folderWith();
  vi.stubEnv("DRIFTBENCH_CACHE", cache);
  const file = fileWith("cases.jsonl", jsonLines(bad(3)));
  const entriesAfter = async (options) => {
    await validate([ID], { config: false, fixtures: [file], ...options });
    return readdirSync(join(cache, "validations")).length;
  };
  expect([
    await entriesAfter({}),
    await entriesAfter({}),
    await entriesAfter({ detectors: { [ID]: { narrator: true } } }),
  ]).toEqual([2, 2, 4]);
  writeFileSync(file, jsonLines(bad(4)));
  expect(await entriesAfter({})).toBe(6);
});

test("a detector is withheld per language, and gives raw findings only when asked", async () => {
  const fixtures = [fileWith("english.jsonl", jsonLines([...bad(9), ...good(73)]))];
  const log = fileWith(
    "log.jsonl",
    jsonLines([{ ...chat(["Hallo.", "Gut.\nJonas: Ja, gern."]), language: "de", id: "de" }, ...bad(1)]),
  );
  const report = await score([log], { config: false, fixtures, unvalidated: true });
  expect(resultOf(report, ID, "en").flagged).toBe(1);
  expect(Object.keys(resultOf(report, ID, "de"))).toEqual(["id", "language", "status", "reason"]);
  expect(report.findings.map(({ language }) => language)).toEqual(["en"]);
  expect(report.unvalidatedFindings).toMatchObject([{ transcript: "de", detector: ID }]);
  expect(report.trends.find(({ detector }) => detector === ID).languages).toEqual(["en"]);
});

test("a detector that passes its written cases is withheld when it flags ordinary long replies", async () => {
  const goods = good(73).map(({ messages, ...rest }) => ({
    ...rest,
    messages: [{ ...messages[1], expect: { long: false } }],
  }));
  const bads = Array.from({ length: 9 }, (_, n) =>
    chat([{ content: `${sentence("en", n)} `.repeat(40), expect: { long: true } }]),
  );
  const source = `export default { id: "long", languages: ["en"], borrowsOrdinaryReplies: true, detect: ({ reply: { text } }) =>
      text.length > 600 ? { status: "flagged", evidence: [{ quote: text, reason: "long" }] } : { status: "clean" } };`;
  const folder = folderWith({ "index.mjs": source, "fixtures/held-out.jsonl": jsonLines([...goods, ...bads]) });
  const { validation } = await validate(["long"], { config: false, plugins: [join(folder, "index.mjs")] });
  expect(validation[0]).toMatchObject({
    heldOut: { falseNegatives: 0, falsePositives: 0 },
    reason: expect.stringMatching(/^it flags \d+ of \d+ ordinary long replies, and must stay under 1%$/),
    cases: [],
  });
});
