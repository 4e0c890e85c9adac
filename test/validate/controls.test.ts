import { expect, test } from "vitest";
import { exportRun } from "../../bench/commands/export.js";
import { observed } from "../../bench/core/detector.js";
import { momentOf, zonedTime } from "../../bench/core/moment.js";
import { HARNESS } from "../../bench/measure/contexts.js";
import { fakeModel, runWith, sentence } from "../support/fake-model.js";
import { chat } from "../support/observe.js";
import { bundledPanel, CORE, reportOn, resultOf } from "../support/panel.js";

const conversation = (replyAt, fields = {}) =>
  chat(Array.from({ length: 40 }, (_, turn) => [sentence("en", "user", turn), replyAt(turn)]).flat(), {
    time: "2026-03-02T21:40",
    ...fields,
  });
const ordinary = (turn) => sentence("en", "reply", turn);
const enveloped = (turn) =>
  JSON.stringify({ status: "the reply was written without any trouble", reply: ordinary(turn) });

test("on a sound harness, planted faults are found and nothing is withheld", async () => {
  const report = await reportOn([conversation(enveloped)]);
  for (const id of CORE) {
    const { early, late } = report.controls.planted.find(({ detector }) => detector === id);
    expect(early.found + late.found).toBeGreaterThan(30);
    expect(resultOf(report, id).status).toBe("validated");
  }
  expect(report.controls.harmless.map(({ moved }) => moved)).toEqual([0, 0, 0, 0]);
  expect(report.warnings).toEqual([]);
});

test("bench bug: a repetition detector that is fed raw envelopes is withheld", async () => {
  const harness = { ...HARNESS, clean: (text) => ({ text, removed: [] }) };
  const report = await reportOn([conversation(enveloped)], { harness });
  expect(resultOf(report, "repetition")).toEqual({
    id: "repetition",
    language: "en",
    status: "withheld",
    reason: expect.stringContaining("still an envelope"),
  });
  expect(report.findings.filter(({ detector }) => detector === "repetition")).toEqual([]);
  expect(report.warnings.join()).toContain("look alike");
  expect(report.inconclusive).toEqual([
    "wrong-time, language-slip, repetition, speaks-for-user are withheld in en (the judged text of message 79 of test is still an envelope)",
  ]);
});

test("bench bug: a detector clock that differs from the prompt's is withheld", async () => {
  const transcripts = [...exportRun((await runWith(fakeModel(), { turns: 5, languages: ["en"] })).run.folder)];
  const inUtc = (time, zone) => momentOf(zonedTime(time, zone).toInstant().toString(), "UTC");
  const report = await reportOn(transcripts, { harness: { ...HARNESS, clock: inUtc } });
  expect(resultOf(report, "wrong-time").reason).toMatch(/the prompt showed ".*07:(\d\d)", but .* is judged at 06:\1/);
  expect(resultOf(report, "repetition").status).toBe("validated");
  expect(resultOf(await reportOn(transcripts), "wrong-time").status).toBe("validated");
});

test("a harness that is moved by a harmless change withholds the detector", async () => {
  const clean = (raw, speaker) => (raw.includes("\r") ? { text: "", removed: [] } : HARNESS.clean(raw, speaker));
  const report = await reportOn([conversation((turn) => `Good morning!\n${ordinary(turn)}`)], {
    harness: { ...HARNESS, clean },
  });
  expect(resultOf(report, "wrong-time").reason).toContain("harmless change (line ends)");
});

test("a detector that finds under half of its planted faults is withheld", async () => {
  const panel = await bundledPanel();
  const instruments = panel.instruments.map((one) => ({
    ...one,
    detector: { ...one.detector, detect: () => ({ status: "clean" }) },
  }));
  const report = await reportOn([conversation(ordinary)], { instruments });
  expect(resultOf(report, "language-slip").reason).toBe("it found only 0 of 40 faults planted in these transcripts");
});

test("a model that really is bad gets its bad result, with a warning about the likely cause", async () => {
  const report = await reportOn([conversation(() => "It's 7:40 pm right now, and the kettle is still whistling.")]);
  expect(resultOf(report, "repetition")).toMatchObject({ status: "validated", flagged: 39 });
  expect(resultOf(report, "wrong-time")).toMatchObject({ status: "validated", flagged: 40 });
  expect(report.warnings).toEqual([
    expect.stringContaining("look alike"),
    expect.stringContaining("off by about -2 h"),
  ]);
});

/** Language-slip alone, which flags every other stored reply and notes what it is asked. */
async function plantedWith(replyAt, changes = {}) {
  const one = (await bundledPanel()).instruments.find(({ detector }) => detector.id === "language-slip");
  const [judged, sites] = [[], []];
  const detect = ({ reply: { index, text } }) => {
    judged.push(text);
    const flags = text.startsWith("!") || index % 4 === 1;
    return observed(flags ? [{ kind: "sentence", quote: text, reason: "test" }] : []);
  };
  const plant = ({ reply }) => sites.push(reply.index) && `! ${reply.text}`;
  const instruments = [{ ...one, detector: { ...one.detector, detect, plant }, ...changes }];
  await reportOn([conversation(replyAt)], { instruments });
  return { stored: judged.filter((text) => !text.startsWith("!")), sites };
}

test.each([1, 30])(
  "faults go into clean replies of %i sentences, which are not judged a second time",
  async (length) => {
    const { stored, sites } = await plantedWith((turn) => Array(length).fill(ordinary(turn)).join(" "));
    expect(stored).toHaveLength(40);
    expect(sites.map((index) => index % 4)).toEqual(Array(20).fill(3));
  },
);

test("no fault goes into a reply whose flag the user rejected", async () => {
  const { sites } = await plantedWith(ordinary, { isRejected: () => true });
  expect(sites.map((index) => index % 4)).toEqual(Array(20).fill(3));
});
