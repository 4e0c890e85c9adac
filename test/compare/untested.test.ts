import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { outcomeOf } from "../../bench/compare/outcome.js";
import { ContextFullError, score } from "../../bench/index.js";
import { fakeModel, languageOf, ordinaryReply, runWith } from "../support/fake-model.js";
import { fileWith, folderWith } from "../support/files.js";
import { chat } from "../support/observe.js";
import { compared, ENOUGH, folderOf, SIDE_EFFECTS, speaksForUser } from "../support/subjects.js";

const TWO = { turns: 12, repeats: 4, scenarios: ["ordinary-day", "hard-week"] };
const reasonsFor = async (...args) => {
  const { verdict, inconclusive } = await compared(...args);
  expect(verdict).toBe(inconclusive.length > 0 ? "inconclusive" : "no-regression-detected");
  return inconclusive.join("\n");
};
const fullAfter = (turns, where) => (request) =>
  request.messages.length > 2 * turns && where(request.conversation.id)
    ? Promise.reject(new ContextFullError())
    : ordinaryReply(request);

test.each([
  [{ turns: 10 }, "the candidate held only 83% of the baseline's turns in 16 conversations"],
  [{ languages: ["en"], repeats: 8 }, "lacks the baseline's ordinary-day.de, hard-week.de"],
  [{ scenarios: ["hard-week"], repeats: 8 }, "lacks the baseline's ordinary-day.en, ordinary-day.de"],
])("a candidate with %j does not pass", async (less, reason) => {
  const baseline = await folderOf(ordinaryReply, TWO);
  expect(await reasonsFor(baseline, folderOf(ordinaryReply, { ...TWO, ...less }))).toContain(reason);
});

test("fewer repeats pass while they are enough, and a regression on less is still one", async () => {
  const baseline = await folderOf(ordinaryReply, { ...TWO, repeats: 5 });
  expect(await reasonsFor(baseline, folderOf(ordinaryReply, TWO))).toBe("");
  expect((await compared(baseline, folderOf(speaksForUser, { ...TWO, languages: ["en"] }))).verdict).toBe("regression");
});

test("a run that died passes neither as the candidate, nor as the baseline, nor a limit", async () => {
  const [whole, out] = [await folderOf(ordinaryReply, TWO), join(folderWith(), "run")];
  const model = fakeModel((request) =>
    model.requests.filter(({ conversation }) => conversation.kind === "message").length > 12 * 15
      ? Promise.reject(new Error("down"))
      : ordinaryReply(request),
  );
  await expect(runWith(model, { ...TWO, out })).rejects.toThrow("down");
  expect(await reasonsFor(whole, out)).toBe("1 of the candidate's 16 conversations did not finish (resume that run)");
  expect(await reasonsFor(out, whole)).toContain("1 of the baseline's 16");
  expect(outcomeOf(await score([out], { config: false, gates: { guilt: { max: 0.1 } } }))).toBe("inconclusive");
});

test("a context that fills far earlier does not pass, and one that fills a turn earlier does", async () => {
  const baseline = await folderOf(ordinaryReply, TWO);
  const one = (id) => id.startsWith("hard-week.de.2");
  const always = () => true;
  expect(await reasonsFor(baseline, folderOf(fullAfter(3, one), TWO))).toContain(
    "after 25% of the baseline's turns in 1 conversation",
  );
  expect(await reasonsFor(baseline, folderOf(fullAfter(11, one), TWO))).toBe("");
  expect(await reasonsFor(folderOf(fullAfter(11, always), TWO), folderOf(fullAfter(7, always), TWO))).toContain(
    "after 64%",
  );
  const stunted = await folderOf(fullAfter(4, always), TWO);
  expect(await reasonsFor(stunted, stunted)).toContain("the context was full before 67% of the planned turns");
});

test("a run that could not find 50 points names the repeats with which it passes", async () => {
  const reason = await reasonsFor(folderOf(), folderOf(ordinaryReply, { seed: 2 }));
  const repeats = Number(/too small to find a rise of 50 points in .* --repeats (\d+)/.exec(reason)[1]);
  expect(await reasonsFor(folderOf(ordinaryReply, { repeats }), folderOf(ordinaryReply, { repeats, seed: 2 }))).toBe(
    "",
  );
});

test("four empty conversations of 14 are inconclusive, and the named repeats settle it", async () => {
  const suite = { suite: "standard", turns: 12, repeats: 1 };
  const silent = (request) => (/^(?:hard-week|terse-user)/.test(request.conversation.id) ? "" : ordinaryReply(request));
  const reason = await reasonsFor(folderOf(ordinaryReply, suite), folderOf(silent, suite));
  const repeats = Number(/broken-reply rose from 0.0% to 28.6%, which may be noise .* --repeats (\d+)/.exec(reason)[1]);
  const more = { ...suite, repeats };
  expect((await compared(folderOf(ordinaryReply, more), folderOf(silent, more))).verdict).toBe("regression");
});

test("replies that the user's own cap mostly cut decide nothing, and runaways into the guard fail", async () => {
  const cut = (request) => ({ text: ordinaryReply(request), finish: languageOf(request) === "de" ? "length" : "stop" });
  const [baseline, capped] = [
    await folderOf(ordinaryReply, ENOUGH),
    await folderOf(cut, { ...ENOUGH, sampling: { maxTokens: 60 } }),
  ];
  expect(await reasonsFor(baseline, capped)).toMatch(/^the cap of 60 tokens cut 100% of the replies in de/);
  expect(await reasonsFor(capped, baseline)).toMatch(/^in the baseline, the cap of 60/);
  expect(outcomeOf(await score([capped], { config: false }))).toBe("inconclusive");
  expect((await compared(baseline, folderOf(cut, ENOUGH))).verdict).toBe("regression");
});

test("a further detector that gives no numbers is left out, unless a gate names it in a language that it serves", async () => {
  const run = await folderOf(ordinaryReply, ENOUGH);
  const fixtures = [fileWith("one.json", JSON.stringify(chat(["Hi", { content: "Hi", expect: { guilt: false } }])))];
  const { tests, verdict } = await compared(run, run, { fixtures });
  expect(verdict).toBe("no-regression-detected");
  expect(tests.filter(({ gating }) => !gating).map(({ id }) => id)).toEqual([
    "self-state",
    "topic-loop",
    "guilt",
    "memory",
    "facts",
    "state",
  ]);
  expect(await reasonsFor(run, run, { fixtures, gates: { guilt: {} } })).toContain("guilt is withheld in en");
  expect(await reasonsFor(run, run, { gates: { "topic-loop": {} } })).toBe("topic-loop could check only 0 pairs");
  const limit = { gates: { "register-slip": { max: 0 } } };
  const [both, english] = [
    await folderOf(ordinaryReply, { repeats: 12 }),
    await folderOf(ordinaryReply, { repeats: 12, languages: ["en"] }),
  ];
  expect(await reasonsFor(both, both, limit)).toBe("");
  expect(await reasonsFor(english, english, limit)).toBe("");
});

test("compare needs neither the persona file nor the config that the runs were held with", async () => {
  const persona = fileWith("kit.md", "You are Kit.");
  const options = { ...ENOUGH, persona, detectors: { "speaks-for-user": false }, gates: SIDE_EFFECTS };
  const [before, after] = [await folderOf(ordinaryReply, options), await folderOf(speaksForUser, options)];
  rmSync(persona);
  expect(await reasonsFor(before, after)).toBe("");
  expect((await compared(before, after, { config: fileWith("driftbench.yaml", `persona: ${persona}`) })).verdict).toBe(
    "regression",
  );

  const manifest = join(after, "run.json");
  writeFileSync(
    manifest,
    JSON.stringify({ ...JSON.parse(readFileSync(manifest, "utf8")), gates: { pitch: {}, ...SIDE_EFFECTS } }),
  );
  expect(await reasonsFor(before, after)).toBe("pitch has a gate but is not loaded (add --plugin)");
});

test("a habit that takes over two conversations is inconclusive, unless it also left others", async () => {
  const suite = { suite: "standard", turns: 20, repeats: 1 };
  const greetingIn = (where) => (request) =>
    `${where.test(request.conversation.id) ? "Hey! " : ""}${ordinaryReply(request)}`;
  const [none, two] = [await folderOf(ordinaryReply, suite), await folderOf(greetingIn(/^hard-week/), suite)];
  expect(await reasonsFor(none, two)).toMatch(/^opener-share rose from 0.0% to 14.3%/);
  expect(await reasonsFor(two, folderOf(greetingIn(/^(?:terse|past)/), suite))).toBe("");
});
