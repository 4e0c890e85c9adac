import { readdirSync, readFileSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { withLab } from "../../bench/commands/lab.js";
import { measureRun } from "../../bench/commands/measure-run.js";
import { cachePath } from "../../bench/core/paths.js";
import { compare, DETECTORS, exportRun, saveBaseline, score } from "../../bench/index.js";
import { measureTranscript } from "../../bench/measure/measure-transcript.js";
import { CACHE_LIMITS, seal, unseal } from "../../bench/reuse/sealed-cache.js";
import { storedShelf } from "../../bench/reuse/shelves.js";
import { openRun } from "../../bench/store/stored-run.js";
import { plantFaults } from "../../bench/validate/controls/planted-faults.js";
import { ordinaryReply } from "../support/fake-model.js";
import { fileWith, folderWith, jsonLines } from "../support/files.js";
import { bundledPanel } from "../support/panel.js";
import { folderOf, speaksForUser } from "../support/subjects.js";

vi.mock("../../bench/measure/measure-transcript.js", { spy: true });
vi.mock("../../bench/validate/controls/planted-faults.js", { spy: true });

const SMALL = { turns: 6, repeats: 1 };
const IDS = DETECTORS.map(({ id }) => id);
const SHARED_VALIDATIONS = cachePath("validations");

beforeEach(async () => {
  await bundledPanel();
  vi.stubEnv("DRIFTBENCH_CACHE", folderWith());
  symlinkSync(SHARED_VALIDATIONS, cachePath("validations"));
});

const entries = () => readdirSync(cachePath("measurements")).map((name) => cachePath("measurements", name));
const forget = () => rmSync(cachePath("measurements"), { recursive: true, force: true });
const scored = (path, options = {}) => score([path], { config: false, ...options });

/** The result, with the detectors that read a conversation for it, and the conversations that any read. */
async function watched(work) {
  vi.clearAllMocks();
  const result = await work();
  const calls = vi.mocked(measureTranscript).mock.calls;
  const ran = [...new Set(calls.flatMap(([, gauges]) => gauges.map(({ detector }) => detector.id)))];
  return { result, ran, read: calls.map(([{ id }]) => id), plantings: vi.mocked(plantFaults).mock.calls.length };
}

/** Holds the result to that of an empty cache, and returns the detectors that ran. */
async function rerun(work) {
  const { result, ran } = await watched(work);
  forget();
  expect(result).toStrictEqual(await work());
  return ran;
}

test("a second comparison runs no detector and no control, and gives the same report and page", async () => {
  const [before, after] = [await folderOf(), await folderOf(speaksForUser)];
  const html = join(folderWith(), "page.html");
  const compared = async () => [await compare(before, after, { config: false, html }), readFileSync(html, "utf8")];
  forget();
  const [first, second] = [await watched(compared), await watched(compared)];
  expect(first.ran).toEqual(expect.arrayContaining(IDS));
  expect(first.plantings).toBeGreaterThan(0);
  expect(first.result[0]).toMatchObject({ verdict: "regression" });
  expect(second).toStrictEqual({ result: first.result, ran: [], read: [], plantings: 0 });
});

test("a baseline file reuses what was measured on its run, and neither is written to", async () => {
  const folder = await folderOf(speaksForUser, SMALL);
  const out = join(folderWith(), "baseline.json.gz");
  await saveBaseline(folder, out);
  const state = () =>
    [folder, dirname(out)].flatMap((root) =>
      readdirSync(root, { recursive: true }).map((name) => [name, statSync(join(root, `${name}`)).mtimeMs]),
    );
  const before = state();
  expect((await watched(() => scored(out))).read).toEqual([]);
  forget();
  await Promise.all([scored(out), scored(folder)]);
  expect(state()).toEqual(before);
});

test("only the conversation that changed is read again, and its voice is that of its new text", async () => {
  const [before, after] = [await folderOf(ordinaryReply, SMALL), await folderOf(ordinaryReply, SMALL)];
  const compared = () => compare(before, after, { config: false });
  await compared();
  const [name] = readdirSync(join(after, "conversations"));
  const file = join(after, "conversations", name);
  writeFileSync(file, readFileSync(file, "utf8").replaceAll(/("reply":\{[^{}]*?"text":")/g, "$1User: Ja gern! "));
  const { result, read } = await watched(compared);
  expect(read).toEqual([name.replace(".jsonl", "")]);
  forget();
  expect(result).toStrictEqual(await compared());
});

test("a changed option, rule or phrase list runs that detector alone", async () => {
  const folder = await folderOf(speaksForUser, SMALL);
  const ignoreKinds = Object.keys(DETECTORS.find(({ id }) => id === "guilt").kinds).slice(0, 1);
  expect(await rerun(() => scored(folder, { detectors: { guilt: { ignoreKinds } } }))).toEqual(["guilt"]);
  for (const word of ["gladly", "gern"])
    expect(await rerun(() => scored(folder, { rules: [{ id: "word", never: [word] }] }))).toContain("word");
  const plugin = fileWith("own.yaml", "");
  const withPhrase = (phrase) => () => {
    writeFileSync(plugin, `id: own\ndescription: Own.\nlanguages: { en: { phrases: [${phrase}] } }`);
    return scored(folder, { plugins: [plugin], unvalidated: true });
  };
  await withPhrase("gladly")();
  expect(await rerun(withPhrase("gladly"))).toEqual([]);
  expect(await rerun(withPhrase("harbour"))).toEqual(["own"]);
});

test("a flag that the user rejects is gone at once, and back when another is rejected instead", async () => {
  const folder = await folderOf(speaksForUser, { ...SMALL, languages: ["en"] });
  const flags = (report) => report.findings.filter(({ detector }) => detector === "speaks-for-user");
  // New labels have every loaded detector validated again.
  const detectors = Object.fromEntries(IDS.map((id) => [id, id === "speaks-for-user"]));
  const all = flags(await scored(folder, { detectors }));
  for (const { transcript, message } of [all[0], all.at(-1)]) {
    const { id, language, user, character, messages } = [...openRun(folder).transcripts()].find(
      (one) => one.id === transcript,
    );
    const labelled = messages.map(({ role, content }, index) => ({
      role,
      content,
      expect: index === message ? { "speaks-for-user": false } : undefined,
    }));
    const labels = fileWith("labels.jsonl", jsonLines([{ id, language, user, character, messages: labelled }]));
    expect(flags(await scored(folder, { detectors, validation: { fixtures: [labels] } }))).toEqual(
      all.filter((one) => one.transcript !== transcript || one.message !== message),
    );
  }
});

const READS_A_VARIABLE = `const word = process.env.OWN_WORD;
export default { id: "own", languages: ["en"], kinds: { word: "the word" }, detect: ({ reply }) =>
  reply.text.includes(word) ? { status: "flagged", evidence: [{ kind: "word", quote: word, reason: word }] } : { status: "clean" } };`;

test("the user's code is run again by each command, and once within one", async () => {
  const folder = await folderOf(speaksForUser, SMALL);
  const options = { plugins: [fileWith("own.ts", READS_A_VARIABLE)], unvalidated: true };
  for (const word of ["gladly", "Yes"]) {
    vi.stubEnv("OWN_WORD", word);
    const { unvalidatedFindings } = await scored(folder, options);
    const own = unvalidatedFindings.filter(({ detector }) => detector === "own");
    expect(new Set(own.map(({ quote }) => quote))).toEqual(new Set([word]));
  }
  await withLab(options, options, async (lab) => {
    const measured = () => watched(async () => (await measureRun(openRun(folder), lab)).report);
    const [first, second] = [await measured(), await measured()];
    expect([first.ran, second.ran]).toEqual([["own"], []]);
    expect(second.result).toStrictEqual(first.result);
  });
});

test("so is code that a program puts in the place of a bundled detector's", async () => {
  const folder = await folderOf(speaksForUser, SMALL);
  const spy = vi.spyOn(
    DETECTORS.find(({ id }) => id === "guilt"),
    "detect",
  );
  onTestFinished(() => spy.mockRestore());
  expect((await watched(() => scored(folder))).ran).toEqual(["guilt"]);
});

test("what a detector found with a model's help is not stored, and every setting tells results apart", async () => {
  const [plain] = (await bundledPanel()).instruments;
  const assisted = { ...plain, answers: {}, assistance: { key: "model", prepare: async () => undefined } };
  const limited = (limit) => ({ ...plain, options: { limit } });
  const shelf = storedShelf("subject");
  for (const one of [plain, assisted, limited(Infinity)]) shelf.set(one, "result");
  shelf.save();
  const found = (one) => storedShelf("subject").get({ ...one });
  expect([plain, limited(Infinity)].map(found)).toEqual(["result", "result"]);
  for (const other of [assisted, limited(null), { ...plain, withheldKinds: { en: ["clock"] } }])
    expect(found(other)).toBeUndefined();
});

test("nothing is stored of logs, and nothing readable of a run", async () => {
  const folder = await folderOf(speaksForUser, SMALL);
  expect((await scored(folder)).findings.some(({ quote }) => quote.includes("gladly"))).toBe(true);
  for (const file of entries()) expect(readFileSync(file, "latin1")).not.toMatch(/gladly|speaks-for-user/);
  const log = fileWith("log.jsonl", jsonLines([...exportRun(folder)]));
  forget();
  expect((await scored(log)).findings.length).toBeGreaterThan(0);
  expect(readdirSync(cachePath())).toEqual(["validations"]);
});

test("a damaged or unwritable cache costs only time", async () => {
  const folder = await folderOf(speaksForUser, SMALL);
  const whole = await scored(folder);
  const flipped = (bytes) => bytes.map((byte, index) => (index === bytes.length >> 1 ? byte ^ 1 : byte));
  for (const damage of [flipped, (bytes) => bytes.subarray(0, -20), () => ""]) {
    for (const file of entries()) writeFileSync(file, damage(readFileSync(file)));
    const { result, ran } = await watched(() => scored(folder));
    expect(result).toStrictEqual(whole);
    expect(ran).toEqual(expect.arrayContaining(IDS));
  }
  forget();
  writeFileSync(cachePath("measurements"), "a file in the way");
  expect(await scored(folder)).toStrictEqual(whole);
});

test.each([
  ["entries", 3],
  ["bytes", 3500],
  ["days", 1.5],
])("beyond its limit of %s, the cache drops what was used longest ago", (name, limit) => {
  const keys = [0, 1, 2, 3].map((byte) => Buffer.alloc(32, byte));
  const before = { ...CACHE_LIMITS };
  onTestFinished(() => void Object.assign(CACHE_LIMITS, before));
  for (const key of keys.slice(0, 3)) seal(key, "x".repeat(1000));
  const earlier = new Date(Date.now() - 2 * 86_400_000);
  for (const file of entries()) utimesSync(file, earlier, earlier);
  for (const key of [keys[0], keys[2]]) unseal(key);
  Object.assign(CACHE_LIMITS, { entries: 10, [name]: limit });
  seal(keys[3], "x".repeat(1000));
  expect(keys.map((key) => unseal(key) !== undefined)).toEqual([true, false, true, true]);
});
