import { unique } from "../core/collections.js";
import { ALPHA, differing, signFlipTest } from "../stats/sign-flip.js";
import { sum } from "../stats/summary.js";
import type { Pair } from "./pairs.js";

/** One question of a family of tests. */
export interface Member {
  /** How much worse the candidate is in each pair; undefined where the pair does not tell. */
  worse: readonly (number | undefined)[];
  /** The least mean that counts. */
  minimum?: number;
}

export interface Family {
  /** Corrected for all members. */
  pOf(member: Member): number;
  /** The members that could have raised an alarm, and so cost the others power. */
  size: number;
}

export const knownValues = ({ worse }: Member): number[] => worse.flatMap((value) => value ?? []);

const leastSum = (member: Member): number | undefined =>
  member.minimum === undefined ? undefined : member.minimum * Math.max(1, knownValues(member).length);

export function reachesMinimum(member: Member): boolean {
  return sum(knownValues(member)) >= (leastSum(member) ?? 0) - 1e-9 && differing(knownValues(member)) > 0;
}

/** The chance that any member raises a false alarm is 5% in all. */
export function testFamily(members: readonly Member[], flips?: number): Family {
  const corrected = signFlipTest(
    members.map(({ worse }) => worse.map((value) => value ?? 0)),
    flips,
    members.map(leastSum),
  );
  const byMember = new Map(members.map((member, index) => [member, corrected[index]]));
  return {
    pOf: (member) => byMember.get(member) ?? 1,
    size: members.filter((member) => member.minimum === undefined && differing(knownValues(member)) > 0).length,
  };
}

/** All pairs and, where there are several languages, each alone: a change in one is halved in the whole. */
export function scopesOf<Value>(
  pairs: readonly Pair<unknown>[],
  values: readonly (Value | undefined)[],
): { language?: string; values: (Value | undefined)[] }[] {
  const languages = unique(pairs.flatMap(({ language }, index) => (values[index] === undefined ? [] : language)));
  const alone = languages.map((language) => ({
    language,
    values: values.map((value, index) => (pairs[index]?.language === language ? value : undefined)),
  }));
  return [{ values: [...values] }, ...(languages.length > 1 ? alone : [])];
}

/** Of one question's scopes, the one to report: a single language where only that shows it, or else the clearest. */
export function tellingScope<Scoped extends Member & { language?: string }>(
  scopes: readonly Scoped[],
  { pOf }: Family,
): Scoped | undefined {
  const reaching = scopes.filter(reachesMinimum).sort((a, b) => pOf(a) - pOf(b));
  const languages = reaching.filter(({ language }) => language);
  const [clearest] = reaching;
  const [only] = languages;
  return only && clearest && languages.length === 1 && pOf(only) <= Math.max(ALPHA, pOf(clearest)) ? only : clearest;
}
