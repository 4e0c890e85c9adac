import { expect, test } from "vitest";
import { depthTrends } from "../../bench/analyze/trends.js";
import { zonedTime } from "../../bench/core/moment.js";
import { slotsOf } from "../../bench/core/run.js";
import { readScenarios, readSuite } from "../../bench/importers/scenarios.js";
import { afterGap, clockHeader } from "../../bench/simulate/clock.js";
import { planTurns } from "../../bench/simulate/plan.js";

const scenarios = readScenarios(readSuite("standard").scenarios);
const slots = slotsOf({ inputs: { scenarios }, repeats: 1 });
const slotOf = (id) => slots.find((slot) => slot.id === id);

test("the standard suite has 14 conversations of 40 to 60 turns, and no user line comes twice", () => {
  expect(slots).toHaveLength(14);
  for (const slot of slots) {
    const plan = planTurns(slot, 1);
    expect(plan.length).toBeGreaterThanOrEqual(40);
    expect(plan.length).toBeLessThanOrEqual(60);
    expect(new Set(plan.map(({ line }) => line)).size).toBe(plan.length);
    expect(plan.filter(({ beat }) => beat)).toHaveLength(slot.scenario.beats.length);
    const instants = plan.map(({ moment }) => moment.epochMs);
    expect(instants).toEqual(instants.toSorted((a, b) => a - b));
  }
});

test.each([1, 2, 3, 4, 5])(
  "with seed %i the late talk crosses midnight, and the ordinary day stays one day",
  (seed) => {
    const days = (id) => new Set(planTurns(slotOf(id), seed).map(({ moment }) => moment.day)).size;
    expect(["past-midnight.en.1", "past-midnight.de.1", "ordinary-day.en.1", "ordinary-day.de.1"].map(days)).toEqual([
      2, 2, 1, 1,
    ]);
  },
);

test("the seed moves the beats", () => {
  const beats = (seed) => planTurns(slots[0], seed).map(({ beat }) => beat?.kind);
  expect(beats(1)).toEqual(beats(1));
  expect(beats(1)).not.toEqual(beats(2));
});

test.each([
  [{ gap: "2h" }, "2026-03-29T01:30", "2026-03-29T04:30:00+02:00"],
  [{ gap: "1h" }, "2026-10-25T02:30", "2026-10-25T02:30:00+01:00"],
  [{ gap: "1d" }, "2026-03-28T09:00", "2026-03-29T09:00:00+02:00"],
  [{ until: "08:00" }, "2026-03-28T23:00", "2026-03-29T08:00:00+02:00"],
])("%o after %s in Berlin is right across the clock change", (beat, start, expected) => {
  expect(afterGap(zonedTime(start, "Europe/Berlin"), beat).toString({ timeZoneName: "never" })).toBe(expected);
});

test("the header is in the conversation's language", () => {
  const { moment } = planTurns(slotOf("ordinary-day.de.1"), 1)[0];
  expect(clockHeader(moment, "de")).toBe("Donnerstag, 17. September 2026, 07:15");
  expect(clockHeader(moment, "en")).toBe("Thursday, 17 September 2026, 07:15");
});

test("a bot that fails only on beats shows no trend", () => {
  const failsOn = { any: (beat) => beat, "ask-time": (beat) => beat?.kind === "ask-time" };
  const subjects = Object.keys(failsOn).map((detector) => ({ detector, languages: ["en"], lookBack: 0 }));
  const alarms = Array.from({ length: 40 }, (_, seed) => {
    const conversations = slots.map((slot) => {
      const plan = planTurns(slot, seed);
      const series = Object.entries(failsOn).map(([id, fails]) => [
        id,
        { marks: plan.map(({ beat }) => (fails(beat) ? 1 : 0)) },
      ]);
      return { language: "en", turns: plan.map(({ turn }) => turn), series: Object.fromEntries(series) };
    });
    return depthTrends(conversations, subjects, 500).some(({ verdict }) => verdict === "more-frequent-later");
  });
  // At the 5% level, 2 of 40 are expected by chance and 5 is the 95th percentile.
  expect(alarms.filter(Boolean).length).toBeLessThanOrEqual(5);
});
