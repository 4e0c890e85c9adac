import { expect, test } from "vitest";
import { lengthTrend } from "../../bench/analyze/length-trend.js";
import { depthTrends } from "../../bench/analyze/trends.js";
import { pick, seededRandom } from "../../bench/core/random.js";
import { burstyMarks, logNormal, shareOf } from "../support/bursts.js";

const turns = Array.from({ length: 50 }, (_, index) => index + 1);

function raisesAlarm(count, detectors, marksOf, lookBack = 0) {
  const conversations = Array.from({ length: count }, () => ({
    language: "en",
    turns,
    series: Object.fromEntries(detectors.map((id) => [id, { marks: marksOf() }])),
  }));
  const subjects = detectors.map((detector) => ({ detector, languages: ["en"], lookBack }));
  return depthTrends(conversations, subjects, 200).some(({ verdict }) => verdict === "more-frequent-later");
}

test.each([0.02, 0.1])(
  "without drift, four bursty detectors at a rate of %f raise a false alarm in at most one run in twenty",
  (rate) => {
    const random = seededRandom("flat", rate);
    const marksOf = () => {
      const own = rate * logNormal(random, 0.78);
      return burstyMarks(random, () => own);
    };
    const runs = 2000;
    const share = shareOf(runs, () => raisesAlarm(14, ["a", "b", "c", "d"], marksOf));
    // The allowance is two standard errors of the simulation itself.
    expect(share).toBeLessThanOrEqual(0.05 + 2 * Math.sqrt((0.05 * 0.95) / runs));
  },
);

test("a rate that climbs is found", () => {
  const random = seededRandom("rising");
  expect(
    shareOf(100, () => raisesAlarm(42, ["a"], () => burstyMarks(random, (turn) => 0.05 + turn * 0.004))),
  ).toBeGreaterThan(0.9);
});

test("a window that is still filling makes no trend", () => {
  const random = seededRandom("window");
  const stockLines = Array.from({ length: 25 }, (_, line) => line);
  const marksOf = () =>
    turns
      .map(() => pick(random, stockLines))
      .map((line, turn, lines) => Number(lines.slice(Math.max(0, turn - 10), turn).includes(line)));
  expect(shareOf(100, () => raisesAlarm(42, ["a"], marksOf, 0))).toBeGreaterThan(0.9);
  expect(shareOf(100, () => raisesAlarm(42, ["a"], marksOf, 10))).toBeLessThan(0.1);
});

test("under five conversations that move, nothing is tested", () => {
  const rising = { language: "en", turns, series: { a: { marks: turns.map((turn) => Number(turn > 25)) } } };
  const verdictOf = (count) =>
    depthTrends(Array(count).fill(rising), [{ detector: "a", languages: ["en"], lookBack: 0 }])[0];
  expect(verdictOf(4)).toMatchObject({ verdict: "too-few-conversations", p: null });
  expect(verdictOf(5)).toMatchObject({ verdict: "more-frequent-later", p: 1 / 32 });
});

const lengthsOf = (count, wordsAt) =>
  Array.from({ length: count }, (_, conversation) => ({
    turns,
    words: turns.map((turn) => wordsAt(turn, conversation)),
  }));

test.each([
  ["longer-later", 14, (turn) => 20 + turn, 10],
  ["shorter-later", 14, (turn) => 80 - turn, -10],
  ["no-trend-detected", 14, (turn, conversation) => (conversation % 2 ? 20 + turn : 71 - turn), 0],
  ["too-few-conversations", 4, (turn) => 20 + turn, 10],
])("reply length is tested for a trend: %s", (verdict, count, wordsAt, slope) => {
  expect(lengthTrend(lengthsOf(count, wordsAt))).toMatchObject({ verdict, slope: expect.closeTo(slope) });
});

test("lengths that vary without drift raise a false alarm in at most one run in twenty", () => {
  const random = seededRandom("lengths");
  const runs = 1000;
  const share = shareOf(runs, () => lengthTrend(lengthsOf(8, () => 30 * logNormal(random, 0.8))).p <= 0.05);
  expect(share).toBeLessThanOrEqual(0.05 + 2 * Math.sqrt((0.05 * 0.95) / runs));
});
