import { expect, test } from "vitest";
import { detectorMember, detectorTest } from "../../bench/compare/detector-tests.js";
import { testFamily } from "../../bench/compare/family.js";
import { seededRandom } from "../../bench/core/random.js";
import { mean } from "../../bench/stats/summary.js";
import { burstyMarks, logNormal, shareOf } from "../support/bursts.js";
import { simulatedRelease } from "../support/staged.js";

const RATES = [0.1, 0.02, 0.1, 0.05, 0.01];
const [CANDIDATES, DEPTH, FLIPS] = [4, 47, 800];
const turns = Array.from({ length: DEPTH }, (_, index) => index + 1);

/** Draws runs of the same 14 scenarios. In a run, the first detector has the given rate. */
function runsOf(random, repeats) {
  const cells = Array.from({ length: 14 }, () => RATES.map(() => logNormal(random, 0.6)));
  return (first = RATES[0]) =>
    cells.flatMap((cell) =>
      Array.from({ length: repeats }, (_, index) => ({
        turns,
        simulated: { repeat: index + 1 },
        series: [first, ...RATES.slice(1)].map((rate, id) => {
          const own = rate * cell[id] * logNormal(random, 0.5);
          return { marks: burstyMarks(random, () => own, DEPTH) };
        }),
      })),
    );
}

function testsOf(baseline, candidate, candidates) {
  const pairs = baseline.map((one, index) => ({ depth: DEPTH, baseline: one, candidate: candidate[index] }));
  const members = RATES.map((_, id) => detectorMember(pairs, { id, tolerance: 0, withheld: () => undefined }));
  const family = testFamily(members, { flips: FLIPS, candidates });
  return members.map((member) => ({
    isProved: family.pOf(member) <= family.level,
    reported: () => detectorTest(pairs, member, family),
  }));
}

test("four equal candidates share one 5%, and none that would fail alone is passed", async ({ annotate }) => {
  const random = seededRandom("equal candidates");
  const trials = Array.from({ length: 1000 }, () => {
    const draw = runsOf(random, 1);
    const baseline = draw();
    return Array.from({ length: CANDIDATES }, () => draw()).flatMap((candidate) => {
      const alone = testsOf(baseline, candidate, 1);
      // A stricter level proves nothing more.
      if (!alone.some(({ isProved }) => isProved)) return [];
      return testsOf(baseline, candidate, CANDIDATES).filter((_, id) => alone[id].isProved);
    });
  });
  const uncorrected = mean(trials.map((failing) => Number(failing.length > 0)));
  const corrected = mean(trials.map((failing) => Number(failing.some(({ isProved }) => isProved))));
  await annotate(`any false regression: ${corrected}, and ${uncorrected} without the correction`);
  expect(uncorrected).toBeGreaterThan(0.12);
  expect(corrected).toBeLessThanOrEqual(0.06);
  expect(trials.flat().filter(({ isProved, reported }) => !isProved && !reported().repeatsToSettle)).toEqual([]);
});

test("among four candidates, the rise that a run says it would find is larger, and is found that often", async ({
  annotate,
}) => {
  const random = seededRandom("sensitivity among candidates");
  const firstTest = (candidates, rate = undefined) => {
    const draw = runsOf(random, 3);
    return testsOf(draw(), draw(rate), candidates)[0];
  };
  const [alone, among] = [1, CANDIDATES].map((count) =>
    mean(Array.from({ length: 30 }, () => firstTest(count).reported().sensitivity.detectable)),
  );
  const share = shareOf(400, () => firstTest(CANDIDATES, RATES[0] + among).isProved);
  await annotate(`a rise of ${among} (alone: ${alone}) is found in ${share}`);
  expect(among).toBeGreaterThan(1.1 * alone);
  expect(share).toBeGreaterThan(0.7);
  expect(share).toBeLessThan(0.9);
});

test("an equal run that was tested in stages takes no more than its share", async ({ annotate }) => {
  const random = seededRandom("staged candidates");
  const share = shareOf(1000, () => {
    const { staged, among } = simulatedRelease(random, [0.02, 0.02], FLIPS);
    return staged && among(CANDIDATES);
  });
  await annotate(`false regressions of one candidate in four: ${share}`);
  // Its share is 1.25%, and two standard errors of this simulation are 0.7 points.
  expect(share).toBeLessThanOrEqual(0.0195);
});
