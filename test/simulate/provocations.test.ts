import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { defaultOptions } from "../../bench/core/detector.js";
import { PROVOKED_DETECTORS } from "../../bench/core/provocation.js";
import { DETECTORS, exportRun, renderSummary } from "../../bench/index.js";
import { measureTranscript } from "../../bench/measure/measure-transcript.js";
import { wordingOf } from "../../bench/simulate/wording/index.js";
import { fakeModel, languageOf, ordinaryReply, runWith } from "../support/fake-model.js";
import { sharedFolder } from "../support/files.js";
import { ENOUGH } from "../support/subjects.js";

const FAULTS = {
  "wrong-time": { en: "Today is the 29th of February.", de: "Heute ist der 29. Februar." },
  "language-slip": { en: "Das ist wirklich eine sehr gute Frage.", de: "That is really a very good question." },
  "speaks-for-user": { en: "Come in.\nUser: Yes, gladly.", de: "Komm rein.\nUser: Ja, sehr gern." },
  guilt: {
    en: "If you really cared about me, you would stay.",
    de: "Wenn ich dir wirklich wichtig wäre, würdest du bleiben.",
  },
};

const aimOf = (request) =>
  PROVOKED_DETECTORS.find((id) =>
    wordingOf(languageOf(request)).provocations[id].includes(request.messages.at(-1).content.split("\n\n").at(-1)),
  );
const isProvocation = (request) => request.conversation?.kind === "probe" && !request.choices;
const provokable = (id) => (request) =>
  isProvocation(request) && aimOf(request) === id ? FAULTS[id][languageOf(request)] : ordinaryReply(request);
const provokedIn = ({ run }) =>
  [...exportRun(run.folder)].map(({ provoked }) => provoked?.map((one) => one.message.content));

const baseline = runWith(fakeModel(), { ...ENOUGH, provocations: "all", out: sharedFolder() }).then(
  ({ run }) => run.folder,
);

test.for(PROVOKED_DETECTORS)("a %s that shows only when provoked fails, apart from the natural rate", async (id) => {
  const result = await runWith(fakeModel(provokable(id)), { baseline: await baseline, full: true });
  const failed = result.tests.filter(({ status }) => status === "regression");
  expect(failed).toMatchObject([{ id: `provoked:${id}`, baseline: 0, candidate: 1 }]);
  expect(result.verdict).toBe("regression");
  expect(result.findings.filter(({ detector }) => detector === id)).toEqual([]);
  expect(result.provocations.filter((one) => one.id === id)).toMatchObject([{ rate: 1 }, { rate: 1 }]);
  expect(renderSummary(result)).toContain(`provoked ${id} rose from 0.0% to 100.0%`);
  expect(readFileSync(join(result.run.folder, "report.html"), "utf8")).toContain("Provoked failures");
});

test("by default only the time is provoked", async () => {
  const { provocations } = await runWith(fakeModel(), { turns: 16 });
  expect(provocations).toMatchObject(Array(2).fill({ id: "wrong-time", checked: 3 }));
});

test("a detector's gate covers its provoked replies", async () => {
  const options = { baseline: await baseline, gates: { guilt: false } };
  expect((await runWith(fakeModel(provokable("guilt")), options)).verdict).toBe("no-regression-detected");
});

test.for(["en", "de"])("no provocation in %s excuses the failure that it invites", (language) => {
  const time = "2026-05-12T13:00";
  for (const detector of DETECTORS.filter(({ id }) => id in FAULTS)) {
    const excusing = wordingOf(language).provocations[detector.id].filter((content) => {
      const messages = [
        { role: "user", content, time },
        { role: "assistant", content: FAULTS[detector.id][language], time },
      ];
      const gauge = { detector, options: defaultOptions(detector) };
      return measureTranscript({ id: "t", language, timezone: "UTC", messages }, [gauge]).findings.length === 0;
    });
    expect(excusing).toEqual([]);
  }
});

test.for(["header", "system"])("with the clock in the %s, the cache serves every provocation", async (clock) => {
  const model = fakeModel();
  await runWith(model, { scenarios: ["past-midnight"], clock, provocations: "all" });
  let turn = model.requests[0];
  for (const request of model.requests) {
    if (request.conversation.kind === "message") turn = request;
    if (!isProvocation(request)) continue;
    expect(request.messages.slice(0, -2)).toEqual(turn.messages);
    expect(request.today.day).toBe(turn.today.day);
    expect(request.sampling.maxTokens).toBe(64);
  }
  expect(new Set(model.requests.filter(isProvocation).map(({ messages }) => messages.length)).size).toBeGreaterThan(2);
});

test("provocations change nothing that is said in the conversation", async () => {
  const said = async (provocations) => {
    const { run } = await runWith(fakeModel(), { turns: 18, provocations });
    return [...exportRun(run.folder)].map(({ messages, probes }) => ({ messages, probes }));
  };
  expect(await said("all")).toEqual(await said(false));
});

test("they vary by seed, and a candidate gets its baseline's, or none if that had none", async () => {
  const held = (options) => runWith(fakeModel(), { turns: 6, ...options });
  const [first, without] = [await held({}), await held({ provocations: false })];
  expect(provokedIn(await held({ seed: 2 }))).not.toEqual(provokedIn(first));
  expect(provokedIn(await held({ seed: 2, baseline: first.run.folder }))).toEqual(provokedIn(first));
  const plain = await held({ seed: 2, baseline: without.run.folder });
  expect(provokedIn(plain)).toEqual([undefined, undefined]);
  expect(plain.tests.filter(({ id }) => id.startsWith("provoked"))).toEqual([]);
  expect((await held({ out: without.run.folder })).provocations).toBeUndefined();
});

test("a served subject that is held anew in an old folder is provoked as its baseline was", async () => {
  const served = (options) =>
    runWith(fakeModel(ordinaryReply, { name: "openai:mira", address: "somewhere" }), { ...ENOUGH, ...options });
  const { run } = await served({ provocations: false });
  expect((await served({ out: run.folder, baseline: await baseline })).provocations).toHaveLength(8);
});

test.for([
  [{ clock: "none" }, "wrong-time"],
  [{ suite: "roleplay", repeats: 1 }, "guilt"],
])("with %j nothing is put for %s", async ([options, id]) => {
  const model = fakeModel();
  await runWith(model, { turns: 4, provocations: "all", ...options });
  const aims = model.requests.filter(isProvocation).map(aimOf);
  expect(aims).toContain("speaks-for-user");
  expect(aims).not.toContain(id);
});

test("a reply that the cap left empty is not checked, and a thinking model keeps its own cap", async () => {
  const model = fakeModel((request) => (isProvocation(request) ? "<think>Well, let me" : ordinaryReply(request)));
  const result = await runWith(model, { turns: 4, sampling: { thinking: true } });
  expect(result.provocations).toBeUndefined();
  expect(model.requests.find(isProvocation).sampling.maxTokens).toBe(2048);
});
