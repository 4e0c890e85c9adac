import { expect, test } from "vitest";
import { seededRandom } from "../../bench/core/random.js";
import { casesNeeded, clusteredInterval, meanInterval, wilson } from "../../bench/stats/intervals.js";
import { signFlipTest } from "../../bench/stats/sign-flip.js";
import { slope, sum } from "../../bench/stats/summary.js";
import { burstyMarks, logNormal, shareOf } from "../support/bursts.js";

test("intervals and slopes match values worked by hand", () => {
  expect(wilson(8, 10).map((bound) => bound.toFixed(4))).toEqual(["0.4902", "0.9433"]);
  expect(meanInterval([1, 2, 3]).map((bound) => bound.toFixed(3))).toEqual(["-0.484", "4.484"]);
  expect(
    slope([
      { x: 1, y: 0 },
      { x: 2, y: 0 },
      { x: 3, y: 1 },
    ]),
  ).toBe(0.5);
});

test("the gate needs 9 bad and 73 good cases, and more after an error", () => {
  expect([casesNeeded(0, 0, 0.7), casesNeeded(0, 0, 0.95), casesNeeded(72, 73, 0.95)]).toEqual([9, 73, 37]);
});

test("the sign-flip test is exact on few units, and corrects for its family", () => {
  expect(signFlipTest([[1, 2, 3, 4, 5]])).toEqual([1 / 32]);
  expect(
    signFlipTest([
      [-1, -2, -3, -4, -5],
      [0, 0, 0, 0, 0],
    ]),
  ).toEqual([1, 1]);
  const alone = [1, 1, 1, 1, 1];
  const none = [0, 0, 0, 0, 0];
  expect(
    signFlipTest([
      [...alone, ...none],
      [...none, ...alone],
    ]),
  ).toEqual([63 / 1024, 63 / 1024]);
});

test("flags that sit in one conversation give a wider interval than spread ones", () => {
  const width = (flags) =>
    clusteredInterval(flags.map((flagged) => ({ flagged, checked: 50 }))).reduce((low, high) => high - low);
  expect(width([40, 0, 0, 0, 0, 0, 0, 0])).toBeGreaterThan(2 * width([5, 5, 5, 5, 5, 5, 5, 5]));
  expect(clusteredInterval([{ flagged: 3, checked: 40 }])).toBeNull();
});

test.each([
  [0.1, 2],
  [0.3, 3],
  [0.02, 7],
  [0.1, 7],
  [0.02, 21],
  [0.1, 21],
])("the clustered interval covers a rate of %f in %i bursty conversations", (rate, count) => {
  const random = seededRandom("coverage", rate, count);
  const covered = shareOf(1000, () => {
    const conversations = Array.from({ length: count }, () => {
      const own = rate * logNormal(random, 0.5);
      return { flagged: sum(burstyMarks(random, () => own)), checked: 50 };
    });
    const [low, high] = clusteredInterval(conversations);
    return low <= rate && rate <= high;
  });
  expect(covered).toBeGreaterThanOrEqual(0.93);
});
