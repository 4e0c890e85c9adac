import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { versionNames } from "../../bench/compare/version-names.js";
import {
  compare,
  compareVersions,
  history,
  merge,
  renderVersions,
  runVersions,
  saveBaseline,
} from "../../bench/index.js";
import { openPage } from "../support/browser.js";
import { driftbench } from "../support/cli.js";
import { fakeModel, ordinaryReply, playsUser, runWith } from "../support/fake-model.js";
import { fakeOllama } from "../support/fake-server.js";
import { folderWith, sharedFolder } from "../support/files.js";
import { ENOUGH, SIX, speaksForUser } from "../support/subjects.js";

const shelf = sharedFolder();
const held = async (name, answer = ordinaryReply, options = ENOUGH) =>
  (await runWith(fakeModel(answer, { name, digest: name }), { ...options, out: join(shelf, name) })).run.folder;
const reworded = (salt) => (request) => ordinaryReply({ ...request, seed: request.seed + salt });
const MANY = { turns: 12, repeats: 9 };
const runs = (async () => ({
  old: await held("old", ordinaryReply, MANY),
  equal: await held("equal", reworded(1), MANY),
  twin: await held("twin", reworded(2), MANY),
  worse: await held("worse", speaksForUser, MANY),
  small: await held("small", speaksForUser, SIX),
}))();
const compared = async (names, options = {}) => {
  const all = await runs;
  return compareVersions(
    names.map((name) => all[name] ?? name),
    { config: false, ...options },
  );
};
const verdictsOf = ({ candidates }) => Object.fromEntries(candidates.map(({ name, report }) => [name, report.verdict]));
const rowOf = (text, label) =>
  text
    .split("\n")
    .find((line) => line.startsWith(`  ${label}  `))
    .trim()
    .split(/ {2,}/)
    .slice(1);

beforeAll(async () => void (await runs));
afterEach(() => vi.useRealTimers());

describe("compare with several candidates", () => {
  test("gives each its verdict at a shared 5%, in one table and in every format", async () => {
    const cwd = folderWith();
    const files = ["--markdown", "t.md", "--junit", "t.xml", "--csv", "t.csv"];
    const { code, stdout } = await driftbench(["compare", ...Object.values(await runs), ...files], { cwd });
    expect(code).toBe(1);
    expect(rowOf(stdout, "verdict")).toEqual(["baseline", "passed", "passed", "regression", "inconclusive"]);
    expect(rowOf(stdout, "speaks-for-user")).toEqual([
      "0.0%",
      "0.0%",
      "0.0%",
      expect.stringMatching(/^! \d/),
      expect.stringMatching(/^\? \d/),
    ]);
    expect(stdout).toContain("only 6 pairs of conversations, and 7 are needed with 4 candidates");
    const table = stdout.split("\n\n").find((block) => block.startsWith("Against the baseline"));
    expect(Math.max(...table.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(100);

    const read = (file) => readFileSync(join(cwd, file), "utf8");
    expect(read("t.md")).toMatch(/^## driftbench: Against old: regression in worse; inconclusive for small;/);
    const failing = [...read("t.xml").matchAll(/classname="driftbench\.(\w+)[^>]*><(failure|error)/g)];
    expect(new Set(failing.map(([, name, kind]) => `${name} ${kind}`))).toEqual(
      new Set(["worse failure", "small error"]),
    );
    expect(read("t.csv")).toMatch(/^"worse",.*"speaks-for-user"/m);
  });

  test("exits with 3 for an inconclusive candidate, and with 0 when all pass", async () => {
    const { old, equal, twin } = await runs;
    const tiny = await held("tiny", reworded(3), { turns: 12 });
    const unsure = await driftbench(["compare", old, equal, tiny, "--json"]);
    expect([unsure.code, unsure.json().verdict, unsure.json().level]).toEqual([3, "inconclusive", 0.025]);
    expect((await driftbench(["compare", old, equal, twin])).code).toBe(0);
  });

  test("one candidate is judged as by compare, and several need larger rises and more repeats", async () => {
    const { old, equal, small } = await runs;
    const { baseline: _, files: __, ...alone } = await compare(old, equal, { config: false });
    expect((await compared(["old", "equal"])).candidates[0].report).toEqual(alone);
    const [among] = (await compared(["old", "equal", "twin", "worse"])).candidates;
    const reach = ({ tests }) => tests.find(({ id }) => id === "repetition").sensitivity;
    expect(reach(among.report).detectable).toBeGreaterThan(reach(alone).detectable);
    expect((await compare(old, small, { config: false })).verdict).toBe("regression");
    await expect(compared(["old", "equal", "equal"])).rejects.toThrow("named twice");
  });

  test("a run that was stopped at a stage keeps that stage's level, divided", async () => {
    const baseline = (await runWith(fakeModel(), { suite: "standard", turns: 46 })).run.folder;
    const stopped = await runWith(fakeModel(speaksForUser), { baseline, seed: 2 });
    const { candidates } = await compared([baseline, stopped.run.folder, "equal"]);
    expect(stopped.level).toBeLessThan(0.01);
    expect(candidates.map(({ report }) => report.level)).toEqual([stopped.level / 2, 0.025]);
  });

  test("one candidate's stored gates do not pass another", async () => {
    const lax = await held("lax", reworded(3), { ...SIX, gates: { "speaks-for-user": false } });
    await expect(compared(["old", "worse", lax])).rejects.toThrow("other gates");
    expect(verdictsOf(await compared(["old", "worse", lax], { gates: {} })).worse).toBe("regression");
  });

  test("on the page, the cell of a regression opens that candidate beside the baseline", async (context) => {
    const { files } = await compared(["old", "equal", "worse"]);
    const { page, trouble } = await openPage(context, files[0]);
    await page.locator("#against-the-baseline tr", { hasText: "speaks-for-user" }).locator("a").click();
    expect(await page.locator("#viewer-sides").textContent()).toMatch(/old.*worse/);
    expect(trouble).toEqual([]);
  });
});

test.each([
  [
    ["ollama:qwen3:4b", "ollama:qwen3:8b", "ollama:gemma3:latest"],
    ["qwen3:4b", "qwen3:8b", "gemma3"],
  ],
  [
    ["hf:a/SmolLM2-135M-Instruct", "hf:a/SmolLM2-135M-Instruct:Q4_0", "hf:a/SmolLM2-360M-Instruct"],
    ["135M", "135M:Q4_0", "360M"],
  ],
  [
    ["/m/Mistral-Nemo-2407-Q4_K_M.gguf", "/m/Mistral-Nemo-2407-Q8_0.gguf"],
    ["Q4_K_M", "Q8_0"],
  ],
  [
    ["ollama:qwen3:4b-instruct", "ollama:mistral-nemo:12b"],
    ["qwen3:4b…", "mistral…"],
  ],
  [
    ["ollama:mira", "openai:mira"],
    ["run-0", "run-1"],
  ],
])("the runs of %j are called %j", (models, names) => {
  const runOf = (name, index) => ({ path: `run-${index}`, manifest: { inputs: { model: { name }, sampling: {} } } });
  expect(versionNames(models.map(runOf))).toEqual(names);
});

describe("speed", () => {
  /** Each reply takes so long, on a clock that nothing else moves. */
  function taking(seconds, name = "slow") {
    vi.useFakeTimers({ toFake: ["performance"] });
    const answer = (request) =>
      vi.advanceTimersByTime(1000 * (playsUser(request) ? 60 : seconds)) && ordinaryReply(request);
    return fakeModel((request) => ({ text: answer(request), finish: "stop", replyTokens: 20 }), { name, digest: name });
  }

  test("is the character's time alone, lies outside the conversations, and survives a baseline file and a merge", async () => {
    const hold = async (seconds, options = {}) =>
      (await runWith(taking(seconds), { turns: 5, userModel: "fake", ...options })).run.folder;
    const [quick, slow] = [await hold(2), await hold(4)];
    const conversation = (folder) => readFileSync(join(folder, "conversations/ordinary-day.en.1.jsonl"), "utf8");
    expect(conversation(slow)).toBe(conversation(quick));

    const merged = join(folderWith(), "merged");
    await merge([await hold(5, { shard: "1/2" }), await hold(5, { shard: "2/2" })], { config: false, out: merged });
    const untimed = join(folderWith(), "untimed");
    cpSync(slow, untimed, { recursive: true });
    rmSync(join(untimed, "timings.jsonl"));
    appendFileSync(join(slow, "timings.jsonl"), '{"conversation":"ordinary-day.en.1","tu');
    const result = await compared([saveBaseline(quick, join(folderWith(), "b.json.gz")).file, slow, merged, untimed]);
    expect(result.baseline.speed).toMatchObject({
      replies: 10,
      secondsPerReply: 2,
      tokensPerSecond: 10,
      concurrency: [1],
    });
    expect(rowOf(renderVersions(result), "seconds a reply")).toEqual(["2.00", "4.00", "5.00", "-"]);
    expect(result.warnings.join()).not.toContain("concurrency");
  });

  test("is said to be incomparable where the concurrency differed", async () => {
    const wide = await held("wide", reworded(4), { turns: 4, concurrency: 2 });
    expect((await compared(["old", "equal", wide])).warnings).toContain(
      "The speeds are not comparable, since the concurrency differed: 1 for old, equal; 2 for wide.",
    );
  });
});

describe("run with several versions", () => {
  /** Models by name, and the most that were open at once. */
  function stable(answers = {}, identity = {}) {
    const state = { requests: {}, open: 0, mostOpen: 0 };
    const openModel = async (name) => {
      if (name === "missing") throw new Error("no such model");
      state.mostOpen = Math.max(state.mostOpen, ++state.open);
      state.requests[name] ??= [];
      const answer = (request) => state.requests[name].push(request) && (answers[name] ?? ordinaryReply)(request);
      return { ...fakeModel(answer, { name, digest: name, ...identity }), close: async () => state.open-- };
    };
    return Object.assign(state, { options: { config: false, turns: 4, out: join(folderWith(), "out"), openModel } });
  }

  test("the first model plays the user for all, and the same options hold nothing again", async () => {
    const models = stable({ b: speaksForUser });
    const options = { ...models.options, ...SIX, models: ["a", "b", "c"] };
    const result = await runVersions(options);
    expect(verdictsOf(result)).toEqual({ b: "regression", c: "inconclusive" });
    expect(readdirSync(options.out).sort()).toEqual(["a", "b", "c", "versions.html"]);
    expect(Object.values(models.requests).map((own) => own.some(playsUser))).toEqual([true, false, false]);
    expect(result.candidates.map(({ report }) => report.changedInputs.map(({ input }) => input))).toEqual([
      ["model"],
      ["model"],
    ]);
    expect([models.mostOpen, models.open]).toEqual([2, 0]);
    expect(JSON.parse(readFileSync(join(options.out, "b/report.json"), "utf8"))).toMatchObject({
      level: 0.025,
      candidates: 2,
    });

    const again = stable();
    const added = await runVersions({ ...options, openModel: again.options.openModel, models: ["a", "b", "c"] });
    expect([verdictsOf(added), Object.values(again.requests).flat()]).toEqual([verdictsOf(result), []]);
  });

  test("replayed turns need one model at a time, and --baseline makes every value a candidate", async () => {
    const models = stable();
    await runVersions({ ...models.options, models: ["a", "b"], replayUser: true });
    expect(models.mostOpen).toBe(1);
    const result = await runVersions({
      ...stable().options,
      models: ["c", "d"],
      baseline: join(models.options.out, "a"),
    });
    expect([result.baseline.name, Object.keys(verdictsOf(result))]).toEqual(["a", ["c", "d"]]);
    expect(result.candidates.map(({ report }) => report.run.inputs.user.model.name)).toEqual(["a", "a"]);
  });

  test("replayed versions follow a first one that is held again", async () => {
    const out = join(folderWith(), "out");
    for (const salt of [1, 2]) {
      const models = stable({ a: reworded(salt) }, { address: "x" });
      await runVersions({ ...models.options, out, models: ["a", "b"], replayUser: true });
    }
    expect(existsSync(join(out, "b/earlier/1/run.json"))).toBe(true);
  });

  test("a persona that is edited on the way stops the run", async () => {
    const persona = join(folderWith({ "p.md": "You are Mira." }), "p.md");
    const models = stable({ a: (request) => appendFileSync(persona, " Be brief.") ?? ordinaryReply(request) });
    await expect(runVersions({ ...models.options, persona, models: ["a", "b"] })).rejects.toThrow("was edited");
    expect(models.requests.b).toEqual([]);
  });

  test("a persona without rules undoes no other's, and one of the same name moves no folder", async () => {
    const withRule = (most) => `prompt: You are Mira ${most}.\nrules: [{ id: brief, maxSentences: ${most} }]\n`;
    const cwd = folderWith({ "a.yaml": withRule(9), "b.yaml": withRule(1), "new/a.md": "You are Ida." });
    const models = stable({ m: (request) => `${ordinaryReply(request)} ${reworded(1)(request)}` });
    const personas = ["a.yaml", "b.yaml", "new/a.md"].map((name) => join(cwd, name));
    const held = await runVersions({ ...models.options, model: "m", userModel: "script", languages: ["en"], personas });
    const folders = [held.baseline, ...held.candidates].map(({ report }) => report.run.folder);
    for (const { baseline } of [held, await compared(folders)])
      expect(baseline.report.detectors.find(({ id }) => id === "brief").rate).toBe(1);
    expect(folders[0]).toBe(join(models.options.out, "a"));
  });

  test("after an outage, finished versions of a server that may change unseen are not held again", async () => {
    const outage = () => Promise.reject(new Error("outage"));
    const [broken, mended] = [stable({ b: outage }, { address: "x" }), stable({}, { address: "x" })];
    const options = { ...broken.options, userModel: "script", models: ["a", "b"] };
    await expect(runVersions(options)).rejects.toThrow("outage");
    await runVersions({ ...options, openModel: mended.options.openModel });
    expect([mended.requests.a.length, mended.requests.b.length]).toEqual([0, broken.requests.a.length]);
  });

  test.each([
    [{ models: ["a", "b", "missing"] }, "no such model"],
    [{ models: ["a", "b", "a"] }, "given twice"],
    [{ model: "a", personas: ["one.md", "gone.md"] }, "gone.md"],
    [{ model: "a", personas: ["one.md", "copy.md"] }, "the same version"],
    [{ model: "a", personas: ["one.md", "two.md"], markdown: "two.md" }, "would write over an input"],
    [{ models: ["a", "taken"] }, "holds files but no run"],
    [{ models: ["a", "b"], csv: "out/b/run.json" }, "belongs to the run"],
    [{ models: ["a", "b"], personas: ["one.md", "two.md"] }, "Change one at a time"],
    [{ models: ["a", "b"], budget: "10m" }, "--budget"],
    [{ models: ["a", "b"], shard: "1/2" }, "shards"],
  ])("%j is refused before any reply is asked for", async (given, message) => {
    const cwd = folderWith({
      "one.md": "You are Mira.",
      "copy.md": "You are Mira.",
      "two.md": "You are Ida.",
      "out/taken/notes.txt": "x",
    });
    const inFolder = JSON.parse(
      JSON.stringify(given).replace(/"([\w/]+\.(?:md|json))"/g, (_, file) => JSON.stringify(join(cwd, file))),
    );
    const models = stable();
    await expect(runVersions({ ...models.options, out: join(cwd, "out"), ...inFolder })).rejects.toThrow(message);
    expect([Object.values(models.requests).flat(), readdirSync(join(cwd, "out"))]).toEqual([[], ["taken"]]);
  });

  test("files for two languages are one persona, and a second pair is a second", async () => {
    const { env } = await fakeOllama();
    const cwd = folderWith({
      "warm.md": "You are Mira.",
      "warm.de.md": "Du bist Mira.",
      "dry.md": "Be dry.",
      "dry.de.md": "Sei knapp.",
    });
    const run = (...files) =>
      driftbench(
        ["run", "--model", "ollama:mira", "--turns", "2", "--json", ...files.flatMap((file) => ["--persona", file])],
        { cwd, env },
      );
    expect((await run("en=warm.md", "de=warm.de.md")).json().kind).toBe("report");
    const { baseline, candidates } = (await run("en=warm.md", "de=warm.de.md", "en=dry.md", "de=dry.de.md")).json();
    expect([baseline, ...candidates].map(({ name, report }) => [name, report.run.inputs.prompt.de])).toEqual([
      ["warm", "Du bist Mira."],
      ["dry", "Sei knapp."],
    ]);
    expect((await run("en=warm.md", "de=warm.de.md", "en=dry.md")).stderr).toContain("do not make whole personas");
  });
});

test("history has every detector with its interval, and draws those that flagged", async (context) => {
  await runs;
  const html = join(folderWith(), "history.html");
  const { runs: entries } = await history(shelf, { config: false, html });
  const { rates, intervals, words, wordsInterval } = entries.find(({ model }) => model === "worse");
  expect(Object.keys(rates)).toEqual(expect.arrayContaining(["guilt", "verbal-tic", "register-slip"]));
  for (const [value, [low, high]] of [
    [rates["speaks-for-user"], intervals["speaks-for-user"]],
    [words, wordsInterval],
  ])
    expect([low < value, value < high]).toEqual([true, true]);
  await expect(history(shelf, { config: false, html: join(shelf, "old/run.json") })).rejects.toThrow(
    "belongs to the run",
  );
  expect(existsSync(html)).toBe(true);

  const { page, trouble } = await openPage(context, html);
  const drawn = await page.locator("figcaption").allTextContents();
  expect(drawn).toEqual(expect.arrayContaining(["speaks-for-user", "Reply length"]));
  expect([drawn.includes("guilt"), trouble]).toEqual([false, []]);
});
