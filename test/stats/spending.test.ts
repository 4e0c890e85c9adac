import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../bench/core/random.js";
import { allowedAt, stagesOf } from "../../bench/simulate/stages.js";
import { signFlipFamily } from "../../bench/stats/sign-flip.js";
import { NOTHING_SPENT, spend } from "../../bench/stats/spending.js";
import { mean } from "../../bench/stats/summary.js";
import { simulatedRelease } from "../support/staged.js";

const slots = (count, turns) => Array.from({ length: count }, () => ({ scenario: { turns } }));
const pValues = (maxima) => maxima.map((value) => maxima.filter((other) => other >= value).length / maxima.length);

test("whichever sign pattern is the real one, no more of them raise an alarm at any test than was allowed", () => {
  const statistics = fc.array(fc.oneof(fc.integer({ min: 0, max: 60 }), fc.constant(-Infinity)), {
    minLength: 100,
    maxLength: 100,
  });
  fc.assert(
    fc.property(fc.array(statistics, { minLength: 3, maxLength: 3 }), (looks) => {
      const alarmed = new Set();
      let before = NOTHING_SPENT;
      for (const [index, allowed] of [0.05, 0.1, 0.3].entries()) {
        const { level, spent } = spend(before, Float64Array.from(looks[index]), allowed);
        for (const [pattern, p] of pValues(looks[index]).entries()) if (p <= level) alarmed.add(pattern);
        expect(alarmed.size / 100).toBeLessThanOrEqual(allowed);
        before = spent;
      }
    }),
    { seed: 1 },
  );
});

test("a first test has the whole level, and the same data again costs nothing", () => {
  const maxima = Float64Array.from({ length: 1000 }, (_, index) => index);
  const first = spend(NOTHING_SPENT, maxima, 0.01);
  expect(first.level).toBe(0.01);
  expect(spend(first.spent, maxima, 0.05).level).toBeCloseTo(0.05);
  expect(spend(first.spent, maxima.toReversed(), 0.05).level).toBeCloseTo(0.04);
  expect(spend(first.spent, maxima.slice(0, 500), 0.05).level).toBeCloseTo(0.04);
});

test("a pair keeps its signs when more pairs join", () => {
  const values = Array.from({ length: 20 }, (_, index) => Math.sin(index));
  expect(signFlipFamily([[...values, ...Array(50).fill(0)]]).maxima).toEqual(signFlipFamily([values]).maxima);
});

test("stages grow, end with the whole run at 5%, and leave little to read again", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 100 }), (count, turns) => {
      const stages = stagesOf(slots(count, turns), {});
      expect(stages.at(-1)).toMatchObject({ turns: count * turns, allowed: 0.05 });
      for (const [index, stage] of stages.slice(1).entries()) expect(stage.turns).toBeGreaterThan(stages[index].turns);
      for (const stage of stages) expect(allowedAt(stages, stage.turns)).toBe(stage.allowed);
      const paused = stages.filter(({ depth }) => depth < Infinity);
      expect(
        paused.reduce((sum, one) => sum + (one.to - one.from) * Math.min(one.depth, turns), 0),
      ).toBeLessThanOrEqual(0.09 * count * turns);
    }),
    { seed: 1 },
  );
});

test("a run by the real clock is never paused in a conversation, and one of five pairs is tested once", () => {
  expect(stagesOf(slots(42, 47), { clock: "real" }).filter(({ depth }) => depth < Infinity)).toEqual([]);
  expect(stagesOf(slots(5, 47), {})).toHaveLength(1);
});

const releases = (count, rates) => {
  const random = seededRandom("release", ...rates);
  return Array.from({ length: count }, () => simulatedRelease(random, rates, 1000));
};
const share = (runs, key) => mean(runs.map((one) => Number(one[key])));

test("equal subjects raise a false alarm in at most 6.5% of staged runs", () => {
  expect(share(releases(600, [0.1, 0.1]), "staged")).toBeLessThanOrEqual(0.065);
});

test("stages cost at most four points of power", () => {
  const runs = releases(300, [0.1, 0.2]);
  expect(share(runs, "once")).toBeGreaterThan(0.7);
  expect(share(runs, "once") - share(runs, "staged")).toBeLessThanOrEqual(0.04);
});

test.for([
  [0.5, 20],
  [0.2, 3],
])("a fault in %f of the replies mostly takes %i times fewer turns", ([rate, saving]) => {
  expect(mean(releases(60, [0.02, rate]).map((one) => Number(one.share <= 1 / saving)))).toBeGreaterThan(0.75);
});
