import { unique } from "../core/collections.js";
import { ALPHA, differing, signFlipFamily } from "../stats/sign-flip.js";
import { mean, sum } from "../stats/summary.js";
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
  /** A member with a p-value up to this is proved. */
  level: number;
  /** The members that could have raised an alarm, and so cost the others power. */
  size: number;
  /** Those that are compared with the same baseline, and share the chance of a false alarm evenly. */
  candidates: number;
}

/** It would be a regression if this were the only candidate. That is never passed, or adding candidates would hide it. */
export const isProvedOnlyAlone = (p: number, { level, candidates }: Family): boolean =>
  p > level && p / candidates <= level;

export const knownValues = ({ worse }: Member): number[] => worse.flatMap((value) => value ?? []);

export function reachesMinimum(member: Member): boolean {
  return mean(knownValues(member)) >= (member.minimum ?? 0) - 1e-9 && differing(knownValues(member)) > 0;
}

/** The level of a test in a run that is tested several times, from the family's largest statistic under each sign pattern. */
export type LevelOf = (maxima: Float64Array) => number;

export interface Testing {
  levelOf?: LevelOf;
  /** Of each pair: 1, or less for one that is not whole. */
  weights?: readonly number[];
  flips?: number;
  candidates?: number;
}

/** The chance that any member raises a false alarm is the level in all: by default 5%, divided among the candidates. */
export function testFamily(members: readonly Member[], testing: Testing = {}): Family {
  const { levelOf, weights = [], flips, candidates = 1 } = testing;
  const weightOf = (unit: number): number => weights[unit] ?? 1;
  // A shallow pair must show up to twice the minimum, or a change in the opening reply alone would reach it.
  const leastIn = (unit: number): number => weightOf(unit) * (2 - weightOf(unit));
  const leastSum = ({ worse, minimum }: Member): number | undefined =>
    minimum && minimum * (sum(worse.map((value, unit) => (value === undefined ? 0 : leastIn(unit)))) || 1);
  const { corrected, maxima } = signFlipFamily(
    members.map(({ worse }) => worse.map((value, unit) => (value ?? 0) * weightOf(unit))),
    flips,
    members.map(leastSum),
  );
  const byMember = new Map(members.map((member, index) => [member, corrected[index]]));
  return {
    pOf: (member) => byMember.get(member) ?? 1,
    level: (levelOf?.(maxima) ?? ALPHA) / candidates,
    candidates,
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
  { pOf, level }: Family,
): Scoped | undefined {
  const reaching = scopes.filter(reachesMinimum).sort((a, b) => pOf(a) - pOf(b));
  const languages = reaching.filter(({ language }) => language);
  const [clearest] = reaching;
  const [only] = languages;
  return only && clearest && languages.length === 1 && pOf(only) <= Math.max(level, pOf(clearest)) ? only : clearest;
}
