import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { durationOf } from "../../bench/commands/hold-run.js";
import { compare, exportRun, history, report, run, saveBaseline } from "../../bench/index.js";
import { headline } from "../../reports/sections/headline.js";
import { setbacksOf } from "../../reports/sections/setbacks.js";
import { answerFrom, lastMessages } from "../support/answering.js";
import { driftbench } from "../support/cli.js";
import { fakeModel, ordinaryReply, runWith } from "../support/fake-model.js";
import { fakeOpenAi } from "../support/fake-server.js";
import { fileWith, folderWith, sharedFolder } from "../support/files.js";
import { speaksForUser } from "../support/subjects.js";

const whole = fakeModel();
const baseline = runWith(whole, { suite: "standard", out: sharedFolder() }).then(({ run }) => run.folder);
const against = async (model, options = {}) => runWith(model, { baseline: await baseline, seed: 2, ...options });
const turnOf = ({ messages }) => messages.length / 2;
const spoken = (folder) => [...exportRun(folder)];

afterEach(() => vi.useRealTimers());

/** Each reply takes a second, on a clock that nothing else moves. */
function slow(answer = ordinaryReply) {
  vi.useFakeTimers({ toFake: ["performance"] });
  return fakeModel((request) => vi.advanceTimersByTime(1000) && answer(request));
}

test("a plain fault stops the run, which says so, keeps its verdict, is no baseline and goes on in full", async () => {
  const model = fakeModel(speaksForUser);
  const stopped = await against(model);
  const out = stopped.run.folder;
  expect(stopped).toMatchObject({ verdict: "regression", level: 0.006, early: { turns: 56, finished: 0, depth: 4 } });
  expect(model.requests.length).toBeLessThan(whole.requests.length / 5);
  expect(headline(stopped).text).toMatch(/^Regression: .* an early verdict, on 56 of \d+ turns\. .* shallow turns/);

  expect(setbacksOf(stopped).filter(({ failed }) => !failed)).toEqual([]);

  const idle = fakeModel(speaksForUser);
  const same = { verdict: "regression", level: stopped.level, tests: stopped.tests };
  expect(await against(idle, { out })).toMatchObject(same);
  expect(idle.requests).toEqual([]);
  expect(await report(out, { config: false })).toMatchObject(same);

  expect(() => saveBaseline(out, join(folderWith(), "b.json.gz"))).toThrow(/unfinished.*--full/s);
  await expect(runWith(idle, { baseline: out, replayUser: true })).rejects.toThrow(/baseline is unfinished/);
  const twin = await runWith(fakeModel(speaksForUser), { baseline: out, seed: 3 });
  expect(twin.verdict).toBe("inconclusive");
  expect(headline(twin).text).toContain("The baseline holds only 56 of");
  expect((await history(out, { config: false })).warnings).toEqual([expect.stringContaining("only 56 of")]);

  const resumed = await against(fakeModel(speaksForUser), { out, full: true });
  const unbroken = await against(fakeModel(speaksForUser), { full: true });
  expect(resumed).toMatchObject({ verdict: "regression", level: 0.05, early: undefined, tests: unbroken.tests });
  expect(spoken(out)).toEqual(spoken(unbroken.run.folder));
  expect(existsSync(join(out, "stages.json"))).toBe(false);
});

test("an equal subject is held to the end, says what it would in one go, and is judged alike by compare", async () => {
  const staged = await against(fakeModel());
  expect(staged).toMatchObject({ verdict: "no-regression-detected", early: undefined });
  expect(staged.level).toBeGreaterThan(0.025);
  expect(spoken(staged.run.folder)).toEqual(spoken((await against(fakeModel(), { full: true })).run.folder));
  expect((await compare(await baseline, staged.run.folder, { config: false })).level).toBe(staged.level);
});

test("a fault that sets in late is found once enough conversations are whole", async () => {
  const result = await against(fakeModel((request) => (turnOf(request) > 20 ? speaksForUser : ordinaryReply)(request)));
  expect(result).toMatchObject({ verdict: "regression", early: { finished: 9 } });
});

test.for([
  ["an emoji, which is under the voice's minimum", (reply) => `${reply} 🙂`, {}],
  [
    "a fault that its gate tolerates",
    (reply) => `${reply}\nUser: Ja, yes.`,
    { "speaks-for-user": { tolerance: 0.05 } },
  ],
])("a change in the opening reply alone stops no run: %s", async ([, change, gates]) => {
  const answer = (request) => (turnOf(request) === 1 ? change(ordinaryReply(request)) : ordinaryReply(request));
  expect(await against(fakeModel(answer), { gates })).toMatchObject({ verdict: "no-regression-detected" });
});

test("a subject that may have been mended is held anew after a stop, unless the run is wanted in full", async () => {
  const served = (answer) => fakeModel(answer, { address: "somewhere" });
  const { run } = await against(served(speaksForUser));
  const resuming = served(speaksForUser);
  await against(resuming, { out: run.folder, full: true, budget: "0.1s" });
  expect(turnOf(resuming.requests[0])).toBe(5);
  expect((await against(served(ordinaryReply), { out: run.folder })).verdict).toBe("no-regression-detected");
});

test("a budget is kept, spreads over the conversations, passes nothing, and the same options go on", async () => {
  await baseline;
  const model = slow();
  const first = await against(model, { budget: "1m" });
  expect(model.requests.length).toBeGreaterThan(40);
  expect(performance.now()).toBeLessThanOrEqual(60_000);
  expect(first).toMatchObject({ verdict: "inconclusive", pairs: 14 });

  const out = first.run.folder;
  const second = await against(model, { budget: "5m", out });
  expect(performance.now()).toBeLessThanOrEqual(360_000);
  expect(second.early.turns).toBeGreaterThan(first.early.turns + 100);
  expect(headline(second).text).toMatch(/^Inconclusive: .* would find a rise of about \d+/);

  const last = await against(model, { budget: "1h", out });
  expect(last).toMatchObject({ verdict: "no-regression-detected", early: undefined });
  expect(model.requests).toHaveLength(whole.requests.length);
});

test("a budget that ends within a stage still finds what is plain by then", async () => {
  await baseline;
  const always = (request) => `${ordinaryReply(request)}\nUser: Ja, yes.`;
  const result = await against(slow(always), { budget: "45s" });
  expect(result.early.turns).toBeLessThan(45);
  expect(result.verdict).toBe("regression");
});

test("a budget that is too small for anything still holds a turn", async () => {
  expect((await runWith(slow(), { budget: "0.1s" })).early.turns).toBe(1);
});

test("a first try reports on both languages when its time is up, and gives way to full", async () => {
  const first = await runWith(slow(), { firstReport: "1m" });
  expect(first.conversations.map(({ turns }) => turns > 10 && turns < 40)).toEqual([true, true]);
  expect(headline(first).text).toContain("This is an early report");
  expect((await runWith(slow(), { firstReport: "1m", full: true })).early).toBeUndefined();
});

const BOT = (reply) => `
  const heard = new Map();
  export default ({ id, message, kind }) => {
    if (kind === "probe") return "Hm.";
    heard.set(id, (heard.get(id) ?? 0) + 1);
    return ${reply};
  };`;
const botRun = (code, options) =>
  run({ config: false, bot: { module: fileWith("bot.mjs", code) }, suite: "standard", ...options });

test("a bot that keeps its history in the process is never resumed in the middle of a conversation", async () => {
  const code = BOT('"Message " + heard.get(id)');
  const out = join(folderWith(), "run");
  for (let command = 0; command < 2; command++) await botRun(code, { out, budget: "0.1s" });
  expect(spoken(out).map(({ messages }) => messages.length / 2)).toEqual([4, 4]);
  // The first is begun again and ended. The second does not fit, and keeps its turns.
  await botRun(code, { out, budget: "0.1s", full: true });
  expect(spoken(out).map(({ messages }) => messages.length / 2)).toEqual([40, 4]);
  await botRun(code, { out, full: true });
  for (const { messages } of spoken(out)) expect(messages.at(-1).content).toBe(`Message ${messages.length / 2}`);
});

test("a pair that is not whole is not judged against a bot's growing state", async () => {
  const code = BOT('({ reply: "Fine.", state: { memories: [{ fact: "Turn " + heard.get(id), confidence: 1 }] } })');
  const sound = await botRun(code, { out: join(folderWith(), "run"), languages: ["en"], turns: 6 });
  const early = await botRun(code, {
    out: join(folderWith(), "run"),
    baseline: sound.run.folder,
    budget: "0.1s",
    turns: 40,
    repeats: 2,
  });
  const pairsOf = (id) => early.tests.find((one) => one.id === id).pairs;
  expect([pairsOf("repetition"), pairsOf("self-state")]).toEqual([1, 0]);
});

test("a few turns exceed a limit only if the whole run would, and then a served subject is held anew", async () => {
  const faulty = () => Object.assign(slow(speaksForUser), { identity: { ...whole.identity, address: "somewhere" } });
  const limited = (max, out = undefined) =>
    runWith(faulty(), { budget: "1m", gates: { "speaks-for-user": { max } }, out });
  const open = await limited(0.4);
  expect(open.gates.limits).toMatchObject([{ exceeded: false }]);
  expect(open.inconclusive[0]).toContain("limits were not checked");
  const forgetful = (request) =>
    request.choices ? answerFrom(lastMessages(4)(request.messages)) : ordinaryReply(request);
  const asked = await runWith(slow(forgetful), { budget: "100s", gates: { memory: { max: 0.2 } } });
  expect(asked.gates.limits).toMatchObject([{ exceeded: false }]);
  expect(asked.gates.limits[0].rate).toBeGreaterThan(0.2);
  const failed = await limited(0.01);
  expect(failed.gates.limits).toMatchObject([{ exceeded: true }]);
  expect((await limited(0.01, failed.run.folder)).early.turns).toBe(failed.early.turns);
});

test("an early report does not make a run look over once its last turn is held", async () => {
  const { run } = await runWith(slow(), { budget: "10s", turns: 8 });
  const file = join(run.folder, "report.json");
  const seen = [];
  await runWith(
    fakeModel((request) => seen.push(existsSync(file)) && ordinaryReply(request)),
    { out: run.folder, turns: 8 },
  );
  expect(new Set(seen)).toEqual(new Set([false]));
  expect(existsSync(file)).toBe(true);
});

test("a budget is hours, minutes and seconds", () => {
  expect(["90s", "10m", "10 min", "1h30m", "1.5h"].map(durationOf)).toEqual([90e3, 600e3, 600e3, 5400e3, 5400e3]);
  for (const text of ["", "10", "0m", "-1m", "1..5m", "soon"]) expect(() => durationOf(text)).toThrow(/like 90s/);
});

test("a reader that leaves the progress output does not end the run without its verdict", async () => {
  const bot = fileWith("bot.mjs", 'export default () => "Fine.\\nUser: Yes, gladly.";');
  const cwd = folderWith({ "driftbench.yaml": "gates: { speaks-for-user: { max: 0 } }" });
  const command = driftbench(["run", "--bot", bot, "--turns", "2"], { cwd });
  command.child.stderr.destroy();
  expect(await command).toMatchObject({ code: 1, stdout: expect.stringContaining("Limit exceeded") });
});

test("the command line names the command that goes on, and that command does", async () => {
  const { url } = await fakeOpenAi();
  const cwd = folderWith();
  const flags = ["--model", "openai:mira", "--base-url", `${url}/v1`, "--user-model", "script", "--turns", "6"];
  const early = await driftbench(["run", "--budget", "0.1s", ...flags], { cwd });
  expect(early.stderr).toContain(`full length: driftbench run ${flags.join(" ")} --full\n`);
  const tried = await driftbench(["run", "--first-report", "0.001s", ...flags], { cwd });
  expect(tried.stderr).toContain(`full length: npm start -- ${flags.join(" ")} --full\n`);
  const rest = await driftbench(["run", "--first-report", "0.001s", ...flags, "--full", "--json"], { cwd });
  expect(rest.stderr).toContain("Resuming: 2 of 12 turns");
  expect(rest.json().early).toBeUndefined();
});
