import { detectorMember } from "../../bench/compare/detector-tests.js";
import { testFamily } from "../../bench/compare/family.js";
import { weightOf } from "../../bench/compare/pairs.js";
import { stagesOf } from "../../bench/simulate/stages.js";
import { NOTHING_SPENT, spend } from "../../bench/stats/spending.js";
import { sum } from "../../bench/stats/summary.js";
import { burstyMarks, logNormal } from "./bursts.js";

const OTHER_RATES = [0.02, 0.1, 0.02, 0.005, 0.05, 0.02, 0.01, 0.1, 0.005, 0.002, 0.002];
const [CELLS, REPEATS, TURNS] = [14, 3, 47];
const SLOTS = Array.from({ length: CELLS * REPEATS }, () => ({ scenario: { turns: TURNS } }));
const turns = Array.from({ length: TURNS }, (_, index) => index + 1);

/**
 * A release run of twelve detectors, of which the first goes from one rate to another. Tested once, and in stages.
 * `among` tells whether its last test is an alarm too when it is one of so many candidates.
 */
export function simulatedRelease(random, [from, to], flips = undefined) {
  const cells = Array.from({ length: CELLS }, () => [from, ...OTHER_RATES].map(() => logNormal(random, 0.6)));
  const seriesOf = (slot, first) =>
    [first, ...OTHER_RATES].map((rate, id) => {
      const own = rate * cells[slot % CELLS][id] * logNormal(random, 0.5);
      return { marks: burstyMarks(random, () => own, TURNS) };
    });
  const drawn = SLOTS.map((_, slot) => [seriesOf(slot, from), seriesOf(slot, to)]);
  const alarmAt = (depths, levelOf, candidates = 1) => {
    const pairs = depths.filter(Boolean).map((depth, slot) => {
      const simulated = { plannedTurns: TURNS, ending: depth < TURNS ? "unfinished" : "completed" };
      const [baseline, candidate] = drawn[slot].map((series) => ({ turns, series, simulated }));
      return { depth, baseline, candidate };
    });
    const members = drawn[0][0].map((_, id) => detectorMember(pairs, { id, tolerance: 0, withheld: () => undefined }));
    const family = testFamily(members, { flips, levelOf, candidates, weights: pairs.map(weightOf) });
    return members.some((member) => family.pOf(member) <= family.level);
  };

  const once = alarmAt(SLOTS.map(() => TURNS));
  let [depths, spent, level] = [SLOTS.map(() => 0), NOTHING_SPENT, 0];
  const among = (candidates) => alarmAt(depths, () => level, candidates);
  for (const { from: first, to: end, depth, allowed } of stagesOf(SLOTS, {})) {
    depths = depths.map((held, slot) => (slot >= first && slot < end ? Math.max(held, Math.min(depth, TURNS)) : held));
    const share = sum(depths) / (SLOTS.length * TURNS);
    const levelOf = (maxima) => {
      ({ spent, level } = spend(spent, maxima, allowed));
      return level;
    };
    if (alarmAt(depths, levelOf)) return { once, staged: true, share, among };
  }
  return { once, staged: false, share: 1, among };
}
