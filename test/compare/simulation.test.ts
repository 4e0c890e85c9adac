import { expect, test } from "vitest";
import { detectorMember, detectorTest } from "../../bench/compare/detector-tests.js";
import { testFamily } from "../../bench/compare/family.js";
import { relativeRise } from "../../bench/compare/pairs.js";
import { seededRandom } from "../../bench/core/random.js";
import { mean } from "../../bench/stats/summary.js";
import { burstyMarks, logNormal, shareOf } from "../support/bursts.js";

/** Twelve detectors, from nearly silent to noisy. The first five are the core. */
const MIXED = [0.1, 0.02, 0.1, 0.02, 0.005, 0.05, 0.02, 0.01, 0.1, 0.005, 0.002, 0.002];
const STANDARD = { repeats: 1, depth: 47 };
const RELEASE = { repeats: 3, depth: 50 };
const FLIPS = 400;

/** 14 scenario cells whose rates differ (shared by both runs), repeats that differ again, and failures in bursts. */
function simulatedComparison(random, { repeats, depth, habit = 0 }, rates, raisedFirst = rates[0]) {
  const turns = Array.from({ length: depth }, (_, index) => index + 1);
  const pairs = Array.from({ length: 14 }).flatMap(() => {
    const cell = rates.map(() => logNormal(random, 0.6));
    const conversation = (rateOfFirst, repeat) => {
      const series = rates.map((rate, index) => {
        const own = (index === 0 ? rateOfFirst : rate) * cell[index] * logNormal(random, 0.5);
        return [index, { marks: burstyMarks(random, () => own, depth) }];
      });
      return { turns, simulated: { repeat }, series: Object.fromEntries(series) };
    };
    return Array.from({ length: repeats }, (_, index) => ({
      scenario: "s",
      language: "en",
      depth,
      baseline: conversation(rates[0], index + 1),
      candidate: conversation(raisedFirst, index + 1),
    }));
  });
  const detectors = rates.map((_, index) =>
    detectorMember(pairs, {
      id: `${index}`,
      gating: true,
      required: index < 5,
      tolerance: 0,
      withheld: () => undefined,
    }),
  );
  // Blandness and voice, far noisier than a real character's.
  const traits = [0.5, 0.5, 0.2, 0.5, 0.5].map((sd) => ({
    worse: pairs.map(() => relativeRise([logNormal(random, sd), logNormal(random, sd)])),
    minimum: 0.6 * sd,
  }));
  if (habit) {
    const side = () => ({ turns, series: { habit: { marks: turns.map(() => 0).fill(Number(random() < habit)) } } });
    const own = pairs.map((pair) => ({ ...pair, baseline: side(), candidate: side() }));
    detectors.push(
      detectorMember(own, { id: "habit", gating: true, flagsHabit: true, tolerance: 0, withheld: () => undefined }),
    );
  }
  const family = testFamily([...detectors, ...traits], { flips: FLIPS });
  const tests = detectors.map((member) => detectorTest(pairs, member, family));
  const alarm = [...detectors, ...traits].some((member) => family.pOf(member) <= 0.05);
  const isOpen = tests.some(
    ({ required, sensitivity, repeatsToSettle }) => repeatsToSettle || (required && sensitivity.repeatsForVerdict),
  );
  return { tests, verdict: alarm ? "regression" : isOpen ? "inconclusive" : "passed" };
}

test.for([
  ["standard", STANDARD],
  ["standard, with a habit in half of the conversations,", { ...STANDARD, habit: 0.5 }],
  ["release", RELEASE],
])("at the %s size, equal subjects are seldom a regression or inconclusive", async ([name, size], { annotate }) => {
  const random = seededRandom("equal", name);
  const verdicts = Array.from({ length: 2000 }, () => simulatedComparison(random, size, MIXED).verdict);
  const share = (verdict) => mean(verdicts.map((one) => Number(one === verdict)));
  await annotate(`false alarms: ${share("regression")}, inconclusive: ${share("inconclusive")}`);
  expect(share("regression")).toBeLessThanOrEqual(0.065);
  expect(share("inconclusive")).toBeLessThanOrEqual(0.1);
});

test("one of four detectors going from 10 to 20 percent is found in four of five runs of 42 pairs", async ({
  annotate,
}) => {
  const random = seededRandom("doubled");
  const powerAmong = (rates) =>
    shareOf(1000, () => simulatedComparison(random, RELEASE, rates, 0.2).tests[0].status === "regression");
  const [four, twelve] = [powerAmong([0.1, 0.1, 0.1, 0.1]), powerAmong(MIXED)];
  await annotate(`power: ${four} among four, ${twelve} among twelve`);
  expect(four).toBeGreaterThanOrEqual(0.8);
  expect(four - twelve).toBeLessThan(0.1);
});

test.for([
  [0.02, RELEASE],
  [0.1, RELEASE],
  [0.02, STANDARD],
  [0.02, { repeats: 1, depth: 12 }],
])(
  "at a rate of %f and %j, the rise that a run says it would find is found about that often",
  async ([rate, size], { annotate }) => {
    const random = seededRandom("sensitivity", rate);
    const rates = [rate, ...MIXED.slice(1)];
    const claimed = mean(
      Array.from({ length: 30 }, () => simulatedComparison(random, size, rates).tests[0].sensitivity.detectable),
    );
    const share = shareOf(
      1000,
      () => simulatedComparison(random, size, rates, rate + claimed).tests[0].status === "regression",
    );
    await annotate(`a rise of ${claimed} is found in ${share}`);
    expect(share).toBeGreaterThan(0.7);
    expect(share).toBeLessThan(0.9);
  },
);
