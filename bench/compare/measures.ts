import { unique } from "../core/collections.js";
import { type Gates, gateSetting, signalGates } from "../core/gates.js";
import { ALPHA, fewestPairs, signFlipTest, twoSidedSignFlipTest } from "../stats/sign-flip.js";
import type { MeasuredRun } from "../studies/measured-run.js";
import type { MeasureChange } from "./comparison.js";
import { type Family, isProvedOnlyAlone } from "./family.js";
import { differenceOf, isWhole, type Pair, type PairValues, rises, valuesOf } from "./pairs.js";

/** A signal with only a `max` is a limit on the candidate, and takes no part in the paired verdict. */
const gatedSignals = (gates: Gates): string[] =>
  signalGates(gates).filter((id) => {
    const { tolerance, max } = gateSetting(gates, id);
    return tolerance !== undefined || max === undefined;
  });

/** Signals, probe scores and drift. Only a signal that a gate names can make a regression. */
export function measureChanges(
  before: MeasuredRun,
  after: MeasuredRun,
  pairs: readonly Pair[],
  family: Family,
): MeasureChange[] {
  const gates = after.report.gates.settings;
  // These are numbers of whole conversations, and cannot be cut to the depth of a shorter partner.
  const measured = pairs.filter(isWhole).map((pair) => ({
    ...pair,
    baseline: before.measures.get(pair.baseline.id) ?? {},
    candidate: after.measures.get(pair.candidate.id) ?? {},
  }));
  const ids = unique(measured.flatMap(({ candidate }) => Object.keys(candidate)));
  const valuesFor = (id: string): PairValues[] => measured.map((pair) => valuesOf(pair, (measures) => measures[id]));
  if (ids.length === 0) return [];
  const corrected = twoSidedSignFlipTest(ids.map((id) => rises(valuesFor(id))));
  const gated = gatedSignals(gates);
  const beyond = signFlipTest(
    gated.flatMap((id) => {
      const [values, { tolerance }] = [valuesFor(id), gateSetting(gates, id)];
      return [
        rises(values, tolerance),
        rises(
          values.map((pair) => pair && [pair[1], pair[0]]),
          tolerance,
        ),
      ];
    }),
  );
  return ids.map((id, index) => {
    const [p, gate] = [corrected[index] ?? 1, gated.indexOf(id)];
    const described = { id, ...differenceOf(valuesFor(id)), p, beyondNoise: p <= ALPHA / family.candidates };
    const gatedP = gate < 0 ? 1 : Math.min(...beyond.slice(2 * gate, 2 * gate + 2));
    const regression = gate < 0 ? undefined : gatedP <= family.level;
    return { ...described, regression, unsettled: isProvedOnlyAlone(gatedP, family) || undefined };
  });
}

export function untestedSignals(changes: readonly MeasureChange[], gates: Gates, candidates: number): string[] {
  return gatedSignals(gates)
    .filter((id) => (changes.find((one) => one.id === id)?.pairs ?? 0) < fewestPairs(candidates))
    .map((id) => `${id} is withheld, or was measured in too few pairs`);
}
