import { expect, test } from "vitest";
import { testFamilies } from "../../bench/compare/family.js";
import { seededRandom } from "../../bench/core/random.js";
import { mean } from "../../bench/stats/summary.js";
import { burstyMarks, logNormal, shareOf } from "../support/bursts.js";

const DETECTORS = ["a", "b", "c", "d"];
const contenders = DETECTORS.map((id) => ({ id, gating: true, withheld: () => undefined }));
const turns = Array.from({ length: 50 }, (_, index) => index + 1);
const FLIPS = 400;

/** 14 scenario cells whose rates differ (shared by both runs), 3 repeats that differ again, and failures in bursts. */
function simulatedComparison(random, rate, raisedRate = rate) {
  const pairs = Array.from({ length: 14 }).flatMap(() => {
    const cell = DETECTORS.map(() => logNormal(random, 0.6));
    const conversation = (rateOfFirst, repeat) => {
      const series = DETECTORS.map((id, index) => {
        const own = (index === 0 ? rateOfFirst : rate) * cell[index] * logNormal(random, 0.5);
        return [id, { marks: burstyMarks(random, () => own) }];
      });
      return { turns, simulated: { repeat }, series: Object.fromEntries(series) };
    };
    return [1, 2, 3].map((repeat) => ({
      scenario: "s",
      language: "en",
      depth: 50,
      baseline: conversation(rate, repeat),
      candidate: conversation(raisedRate, repeat),
    }));
  });
  const noisy = (sd) => pairs.map(() => [logNormal(random, sd), logNormal(random, sd)]);
  return testFamilies(pairs, contenders, { length: noisy(0.5), substance: noisy(0.5), variety: noisy(0.2) }, {}, FLIPS);
}

const alarms = ({ tests, blandness }) => [...tests, ...blandness].some(({ status }) => status === "regression");

test.for([0.02, 0.1])(
  "equal subjects at a rate of %f are called a regression in at most 130 of 2,000 runs",
  async (rate, { annotate }) => {
    const random = seededRandom("equal", rate);
    const share = shareOf(2000, () => alarms(simulatedComparison(random, rate)));
    await annotate(`false alarms: ${share}`);
    expect(share).toBeLessThanOrEqual(0.065);
  },
);

test("one of four detectors going from 10 to 20 percent is found in four of five runs of 42 pairs", async ({
  annotate,
}) => {
  const random = seededRandom("doubled");
  const share = shareOf(1000, () => simulatedComparison(random, 0.1, 0.2).tests[0].status === "regression");
  await annotate(`power: ${share}`);
  expect(share).toBeGreaterThanOrEqual(0.8);
});

test.for([0.02, 0.1])(
  "at a rate of %f, the rise that a run says it would find is found about that often",
  async (rate, { annotate }) => {
    const random = seededRandom("sensitivity", rate);
    const claimed = mean(
      Array.from({ length: 30 }, () => simulatedComparison(random, rate).tests[0].sensitivity.detectable),
    );
    const share = shareOf(
      300,
      () => simulatedComparison(random, rate, rate + claimed).tests[0].status === "regression",
    );
    await annotate(`a rise of ${claimed} is found in ${share}`);
    expect(share).toBeGreaterThan(0.7);
    expect(share).toBeLessThan(0.9);
  },
);
