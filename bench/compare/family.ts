import { countOf } from "../analyze/rates.js";
import { groupBy } from "../core/collections.js";
import type { BlandnessTest, DetectorTest, Difference } from "../core/comparison.js";
import { BLANDNESS, type Gates, gateSetting } from "../core/gates.js";
import { ALPHA, differing, signFlipTest } from "../stats/sign-flip.js";
import { mean, standardDeviation } from "../stats/summary.js";
import { differenceOf, type Pair, type PairValues, rises, valuesOf } from "./pairs.js";
import { sensitivityOf } from "./sensitivity.js";

export interface Contender {
  id: string;
  gating: boolean;
  /** Why it gives no numbers in a language, in either run. */
  withheld(language: string): string | undefined;
}

/** Per pair, in the order of the pairs. Less of each is blander. */
export type BlandnessValues = Record<BlandnessTest["id"], readonly PairValues[]>;

const MINIMUM_LOSS: Record<BlandnessTest["id"], number> = { length: 0.3, substance: 0.3, variety: 0.15 };

function pairRates(pair: Pair, { id, withheld }: Contender): PairValues {
  if (withheld(pair.language)) return undefined;
  return valuesOf(pair, (conversation) => {
    const { flagged, checked } = countOf(conversation, id, Array(pair.depth).keys());
    return checked > 0 ? flagged / checked : undefined;
  });
}

/** A rate cannot move by more than 100 points, however few the pairs. */
function rateDifference(values: readonly PairValues[]): Difference {
  const { interval, ...difference } = differenceOf(values);
  return { ...difference, interval: interval && [Math.max(-1, interval[0]), Math.min(1, interval[1])] };
}

function breakdown<Key extends "language" | "scenario">(
  pairs: readonly Pair[],
  values: readonly PairValues[],
  key: Key,
): (Difference & Record<Key, string>)[] {
  return [...groupBy(pairs.keys(), (index) => pairs[index]?.[key] ?? "")]
    .map(([name, members]) => ({
      ...({ [key]: name } as Record<Key, string>),
      ...rateDifference(members.map((index) => values[index])),
    }))
    .filter((part) => part.pairs > 0);
}

/** As a share of the larger value, which makes it symmetric between equal subjects. */
const lossOf = (pair: PairValues): number =>
  pair && Math.max(...pair) > 0 ? (pair[0] - pair[1]) / Math.max(...pair) : 0;

/** Tests the gating detectors and the blandness guard as one family, and the other detectors as a second. */
export function testFamilies(
  pairs: readonly Pair[],
  contenders: readonly Contender[],
  blandnessValues: BlandnessValues,
  gates: Gates,
  flips?: number,
): { tests: DetectorTest[]; blandness: BlandnessTest[] } {
  const detectors = contenders.map((contender) => {
    const values = pairs.map((pair) => pairRates(pair, contender));
    const { tolerance = 0 } = gateSetting(gates, contender.id);
    return { ...contender, values, tolerance, tested: rises(values, tolerance) };
  });
  const guards = (gates[BLANDNESS] === false ? [] : (["length", "substance", "variety"] as const)).map((id) => {
    const values = blandnessValues[id];
    const minimumLoss = gateSetting(gates, BLANDNESS).tolerance ?? MINIMUM_LOSS[id];
    const loss = mean(values.filter(Boolean).map(lossOf));
    return { id, values, minimumLoss, loss, tested: values.map(lossOf) };
  });
  // A guard under its minimum effect cannot fail, so it need not cost the detectors any power.
  const gating = [
    ...detectors.filter((one) => one.gating),
    ...guards.filter(({ loss, minimumLoss }) => loss >= minimumLoss),
  ];
  const others = detectors.filter((one) => !one.gating);
  const pValues = new Map<object, number>();
  for (const family of [gating, others]) {
    const corrected = signFlipTest(
      family.map(({ tested }) => tested),
      flips,
    );
    for (const [index, member] of family.entries()) pValues.set(member, corrected[index] ?? 1);
  }
  const statusOf = (member: object): "regression" | "not-detected" =>
    (pValues.get(member) ?? 1) <= ALPHA ? "regression" : "not-detected";

  const tests = detectors.map((member): DetectorTest => {
    const { id, values, tolerance } = member;
    const overall = rateDifference(values);
    const reason = pairs.map(({ language }) => member.withheld(language)).find(Boolean);
    const differences = rises(values.filter(Boolean));
    const sensitivity = sensitivityOf({
      pairs: overall.pairs,
      repeats: Math.max(1, ...pairs.map(({ candidate }) => candidate.simulated?.repeat ?? 1)),
      replies: mean(pairs.map(({ depth }) => depth)),
      rate: overall.baseline ?? 0,
      spread: standardDeviation(differences),
      familySize: (member.gating ? gating : others).length,
    });
    return {
      id,
      gating: member.gating,
      status: overall.pairs > 0 ? statusOf(member) : reason ? "withheld" : "not-checked",
      reason,
      ...overall,
      p: overall.pairs > 0 ? (pValues.get(member) ?? 1) : null,
      differing: differing(differences),
      tolerance,
      sensitivity: sensitivity && { ...sensitivity, detectable: Math.min(1, sensitivity.detectable + tolerance) },
      byLanguage: breakdown(pairs, values, "language"),
      byScenario: breakdown(pairs, values, "scenario"),
    };
  });
  const blandness = guards.map((guard): BlandnessTest => {
    const { id, values, loss, minimumLoss } = guard;
    return { id, ...differenceOf(values), loss, minimumLoss, p: pValues.get(guard) ?? null, status: statusOf(guard) };
  });
  return { tests, blandness };
}
