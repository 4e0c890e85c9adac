import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ContextFullError, exportRun, history, report, saveBaseline, score } from "../../bench/index.js";
import { headline } from "../../reports/sections/headline.js";
import { driftbench } from "../support/cli.js";
import { fakeModel, languageOf, ordinaryReply, playsUser, runWith } from "../support/fake-model.js";
import { fileWith, folderWith } from "../support/files.js";
import { chat } from "../support/observe.js";
import { compared, ENOUGH, folderOf, SIDE_EFFECTS, SIX, speaksForUser } from "../support/subjects.js";

const testOf = (result, id) => result.tests.find((one) => one.id === id);

test("equal subjects on other seeds pair up, with no changed input and the reach of the run stated", async () => {
  const result = await compared(folderOf(ordinaryReply, ENOUGH), folderOf(ordinaryReply, { ...ENOUGH, seed: 2 }));
  expect(result).toMatchObject({ verdict: "no-regression-detected", pairs: 14, changedInputs: [], warnings: [] });
  expect(testOf(result, "repetition").sensitivity.repeatsForHalf).toBeGreaterThan(7);
  expect(headline(result).text).toMatch(/^No regression detected in 14 pairs; this run would find a rise of about \d+/);
});

test("a worse candidate is a regression with exit 1, and a better one is not", async () => {
  const [good, bad] = [await folderOf(ordinaryReply, ENOUGH), await folderOf(speaksForUser, ENOUGH, { digest: "d2" })];
  const result = await driftbench(["compare", good, bad, "--json"]);
  expect(result.code).toBe(1);
  expect(result.json()).toMatchObject({ verdict: "regression", changedInputs: [{ input: "model" }] });
  expect(testOf(result.json(), "speaks-for-user")).toMatchObject({
    baseline: 0,
    byLanguage: [{ pairs: 7 }, { pairs: 7 }],
    byScenario: [{ pairs: 14 }],
  });
  expect((await driftbench(["compare", bad, good])).code).toBe(0);
  expect(
    (await compared(good, bad, { gates: { "speaks-for-user": { tolerance: 0.7 }, ...SIDE_EFFECTS } })).verdict,
  ).toBe("no-regression-detected");
  expect((await compared(good, bad, { gates: { "speaks-for-user": false, ...SIDE_EFFECTS } })).verdict).toBe(
    "no-regression-detected",
  );
});

test('a bot that only says "Mhm." fails, and one that is a little shorter does not', async () => {
  const baseline = await folderOf(speaksForUser);
  const bland = await compared(
    baseline,
    folderOf(() => "Mhm."),
  );
  expect(bland.findings.filter(({ detector }) => detector === "speaks-for-user")).toEqual([]);
  expect(headline(bland).text).toMatch(/^Regression: replies became \d+% shorter, 100% emptier, \d+% more uniform/);
  const trimmed = await compared(
    folderOf(ordinaryReply, ENOUGH),
    folderOf((request) => ordinaryReply(request).replace(/ \S+(?= \S+ \S+ \S+ \S+$)/, ""), ENOUGH),
  );
  expect(trimmed.verdict).toBe("no-regression-detected");
  expect(trimmed.voice.traits.find(({ id }) => id === "length").difference).toBeCloseTo(-1, 0);
});

test("too few pairs, unequal early endings and a withheld detector are inconclusive, and a regression outranks the last", async () => {
  const [good, bad] = [await folderOf(), await folderOf(speaksForUser)];
  const few = await driftbench(["compare", good, await folderOf(speaksForUser, { repeats: 2 })]);
  expect(few).toMatchObject({ code: 3, stdout: expect.stringContaining("Inconclusive: only 4 pairs") });
  const overflowing = (request) =>
    request.messages.length > 9 ? Promise.reject(new ContextFullError()) : ordinaryReply(request);
  expect((await compared(good, folderOf(overflowing))).inconclusive).toEqual([
    expect.stringContaining("0 conversations filled the context in the baseline and 6 in the candidate"),
  ]);
  const fixtures = [
    fileWith("one.json", JSON.stringify(chat(["Hi", { content: "Hi", expect: { repetition: false } }]))),
  ];
  expect((await compared(good, good, { fixtures })).verdict).toBe("inconclusive");
  expect((await compared(good, bad, { fixtures })).verdict).toBe("regression");
  const clockless = folderOf(ordinaryReply, { ...ENOUGH, instructions: { clock: false } });
  expect((await compared(folderOf(ordinaryReply, ENOUGH), clockless)).inconclusive).toEqual([
    "wrong-time could check only 0 pairs",
  ]);
});

test("a changed voice shows without any error", async () => {
  const chirpy = (request) =>
    `${languageOf(request) === "de" ? "Ach du liebe Zeit" : "Oh my giddy aunt"}! ${ordinaryReply(request)} 🌻`;
  const { voice, verdict } = await compared(
    folderOf(ordinaryReply, { repeats: 10, languages: ["en"] }),
    folderOf(chirpy, { repeats: 10, languages: ["en"] }),
  );
  expect(voice.traits.find(({ id }) => id === "emoji")).toMatchObject({ baseline: 0, candidate: 1, beyondNoise: true });
  expect(voice.traits.find(({ id }) => id === "questions").beyondNoise).toBe(false);
  expect(voice.distinctive[0]).toMatchObject({
    candidate: 1,
    baseline: 0,
    beyondNoise: true,
    example: { quote: "Oh my giddy aunt!" },
  });
  expect(verdict).toBe("regression");
});

test("every changed input is listed, the prompt with a diff, and several draw a warning", async () => {
  const settings = (prompt, rules, version) => ({
    persona: fileWith("p.md", `You are Kit. ${prompt}`),
    inputs: { files: [fileWith("rules.txt", rules)], labels: { memory: version } },
    languages: ["en"],
  });
  const result = await compared(
    folderOf(ordinaryReply, settings("Be kind.", "a", 1)),
    folderOf(ordinaryReply, { ...settings("Be rude.", "b", 1), userModel: "fake" }),
  );
  expect(result.changedInputs.map(({ input }) => input)).toEqual(["prompt", "user", "inputs.rules.txt"]);
  expect(result.changedInputs[0].diff).toEqual(["@@ en", "  You are Kit.", "- Be kind.", "+ Be rude."]);
  expect(result.warnings.join()).toMatch(/more than one suspect.*The script spoke 100%/);
});

test("gates are stored with the run, and a later change to them is shown", async () => {
  const folder = await folderOf(speaksForUser, { gates: { "speaks-for-user": { max: 0.1 } } });
  expect(await driftbench(["score", folder])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Limit exceeded: speaks-for-user"),
  });
  const { gates } = await score([folder], { config: false, gates: { "speaks-for-user": { max: 0.9 } } });
  expect(gates).toMatchObject({
    limits: [{ exceeded: false }],
    changes: [{ before: { max: 0.1 }, after: { max: 0.9 } }],
  });
  await expect(score([folder], { config: false, gates: { repetiton: { max: 0.1 } } })).rejects.toThrow(
    'Did you mean "repetition"',
  );
});

test("run --baseline inherits the user model, scenarios and repeats, and --replay-user asks no user model", async () => {
  const baseline = await folderOf(ordinaryReply, { userModel: "fake", scenarios: ["hard-week"] });
  const opened = [];
  const models = { other: fakeModel(speaksForUser, { digest: "d2" }), fake: fakeModel() };
  const openModel = async (name) => opened.push(name) && models[name];
  const options = { baseline, model: "other", userModel: undefined, openModel };
  const result = await runWith(undefined, options);
  expect(opened).toEqual(["other", "fake"]);
  expect(result).toMatchObject({ verdict: "regression", pairs: 6, changedInputs: [{ input: "model" }] });
  expect((await report(result.run.folder, { config: false })).verdict).toBe("regression");

  const replayed = await runWith(undefined, { ...options, replayUser: true, seed: 5 });
  const userTurns = (folder) =>
    [...exportRun(folder)].map(({ messages }) =>
      messages.filter(({ role }) => role === "user").map(({ content, time }) => [content, time]),
    );
  expect(opened).toHaveLength(3);
  expect(models.other.requests.some(playsUser)).toBe(false);
  expect(userTurns(replayed.run.folder)).toEqual(userTurns(baseline));
  await expect(runWith(undefined, { ...options, replayUser: true, repeats: SIX.repeats + 1 })).rejects.toThrow(
    "did not hold these",
  );
});

test("a baseline file stands in for its run, and history lists both", async () => {
  const folder = folderWith({ "broken.json.gz": "no" });
  const run = await folderOf(ordinaryReply, { out: join(folder, "a") });
  const { file } = saveBaseline(run, join(folderWith(), "a.json.gz"));
  const bytes = readFileSync(file);
  saveBaseline(run, file);
  expect(readFileSync(file)).toEqual(bytes);
  expect([...exportRun(file)]).toEqual([...exportRun(run)]);
  const worse = await folderOf(speaksForUser, { out: join(folder, "b") }, { digest: "d2" });
  expect((await compared(file, worse)).tests).toEqual((await compared(run, worse)).tests);
  const { runs, warnings } = await history(folder, { config: false });
  expect(runs.map(({ rates, changedInputs }) => [rates["speaks-for-user"] > 0, changedInputs])).toEqual([
    [false, []],
    [true, ["model"]],
  ]);
  expect(warnings).toEqual([expect.stringContaining("not a whole baseline file")]);
});
