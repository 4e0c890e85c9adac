import { countOf } from "../analyze/rates.js";
import { groupBy } from "../core/collections.js";
import { differing } from "../stats/sign-flip.js";
import { mean, standardDeviation } from "../stats/summary.js";
import type { DetectorTest, Difference } from "./comparison.js";
import { type Family, isProvedOnlyAlone, knownValues, type Member } from "./family.js";
import { differenceOf, isWhole, type Pair, type PairValues, repeatsIn, rises, shareHeld, valuesOf } from "./pairs.js";
import { repeatsToSettle, sensitivityOf } from "./sensitivity.js";

export interface Contender {
  id: string;
  gating: boolean;
  required: boolean;
  tolerance: number;
  flagsHabit?: boolean;
  /** It judges by what is known at a conversation's end, so a pair that is not whole is not judged alike. */
  needsWhole?: boolean;
  /** A rise this large is never passed, even if the run cannot prove it. */
  alarmingRise?: number;
  /** Why it gives no numbers in a language, in either run. */
  withheld(language: string): string | undefined;
}

export interface DetectorMember extends Contender, Member {
  values: PairValues[];
}

const ALARMING_RISE = 0.1;
const HABIT_MARGIN = 4;

/**
 * A habit takes hold of a whole conversation or none of it, so ten points are one or two conversations. Between equal
 * subjects it comes and goes, and only a rise that far outweighs the falls is alarming.
 */
function isAlarming(changes: readonly number[], { flagsHabit, alarmingRise = ALARMING_RISE }: Contender): boolean {
  const fallen = -mean(changes.map((change) => Math.min(0, change)));
  return mean(changes) >= Math.max(alarmingRise, flagsHabit ? HABIT_MARGIN * fallen : 0) - 1e-9;
}

export function detectorMember(pairs: readonly Pair[], contender: Contender): DetectorMember {
  const values = pairs.map((pair) =>
    contender.withheld(pair.language) || (contender.needsWhole && !isWhole(pair))
      ? undefined
      : valuesOf(pair, (conversation) => {
          const { flagged, checked } = countOf(conversation, contender.id, Array(pair.depth).keys());
          return checked > 0 ? flagged / checked : undefined;
        }),
  );
  // The flags that are tolerated in a whole conversation may all stand in its first turns.
  const worse = pairs.map((pair, index) => {
    const both = values[index];
    return both && both[1] - both[0] - contender.tolerance / shareHeld(pair);
  });
  return { ...contender, values, worse };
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

export function detectorTest(pairs: readonly Pair[], member: DetectorMember, family: Family): DetectorTest {
  const { id, values, tolerance, required } = member;
  const overall = rateDifference(values);
  const isTested = overall.pairs > 0;
  const reason = pairs.map(({ language }) => member.withheld(language)).find(Boolean);
  const differences = rises(values.filter(Boolean));
  const [p, repeats, beyondTolerance] = [family.pOf(member), repeatsIn(pairs), knownValues(member)];
  const sensitivity = sensitivityOf({
    pairs: overall.pairs,
    repeats,
    replies: mean(pairs.map(({ depth }) => depth)),
    rate: overall.baseline ?? 0,
    spread: standardDeviation(differences),
    familySize: family.size,
    level: family.level,
    candidates: family.candidates,
  });
  const isUnsettled = (p > family.level && isAlarming(beyondTolerance, member)) || isProvedOnlyAlone(p, family);
  return {
    id,
    gating: member.gating && (isTested || required),
    required,
    status: isTested ? (p <= family.level ? "regression" : "not-detected") : reason ? "withheld" : "not-checked",
    reason,
    ...overall,
    p: isTested ? p : null,
    differing: differing(differences),
    tolerance,
    sensitivity: sensitivity && { ...sensitivity, detectable: Math.min(1, sensitivity.detectable + tolerance) },
    repeatsToSettle: isUnsettled ? repeatsToSettle(beyondTolerance, repeats, family) : undefined,
    byLanguage: breakdown(pairs, values, "language"),
    byScenario: breakdown(pairs, values, "scenario"),
  };
}
