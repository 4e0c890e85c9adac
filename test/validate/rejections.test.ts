import { expect, test } from "vitest";
import { label, renderReport, renderSummary, score } from "../../bench/index.js";
import { sentence } from "../support/fake-model.js";
import { fileWith, folderWith, jsonLines } from "../support/files.js";
import { chat } from "../support/observe.js";
import { resultOf } from "../support/panel.js";

const greeting = (id, time) => ({ ...chat(["I am back.", "Good morning!"], { time }), id });

test("a rejected flag stays out of later counts of that text, and the report says so", async () => {
  const labels = `${folderWith()}/labels.jsonl`;
  const first = fileWith("first.jsonl", jsonLines([greeting("first", "2026-03-02T13:00")]));
  const options = { config: false, only: ["wrong-time"], labels };
  await label([first], async () => "no", options);

  const later = [greeting("copy", "2026-03-02T13:00"), greeting("at-night", "2026-03-02T23:00")];
  const settings = { config: false, validation: { fixtures: [labels] } };
  const report = await score([fileWith("later.jsonl", jsonLines(later))], settings);
  expect(resultOf(report, "wrong-time")).toMatchObject({ checked: 2, flagged: 1, rejected: 1 });
  expect(report.findings.map(({ transcript }) => transcript)).toEqual(["at-night"]);
  expect(renderSummary(report)).toMatch(/Flags that you rejected +wrong-time 1/);
  expect(renderReport(report)).toContain("without 1 flag that you rejected");

  const again = await label([first], async () => "quit", { ...options, ...settings });
  expect(again.detectors).toMatchObject([{ flagged: 1, precision: 0 }]);
});

test.each([
  [1, true],
  [30, false],
])("%i flags in 400 replies are within the false alarms: %s", async (faults, within) => {
  const log = Array.from({ length: 400 }, (_, n) => ({
    ...chat(["Hello.", `${sentence("en", n)}${n < faults ? "\nJonas: Yes, I agree." : ""}`]),
    id: `${n}`,
  }));
  const report = await score([fileWith("log.jsonl", jsonLines(log))], { config: false });
  expect(resultOf(report, "speaks-for-user")).toMatchObject({ flagged: faults, withinFalseAlarms: within });
  expect(renderSummary(report).includes("no more than its false alarms alone could give")).toBe(within);
});
