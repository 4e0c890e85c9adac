import { unique } from "../core/collections.js";
import { type GateChange, type Gates, gateSetting, type LimitResult, SIGNAL_GATE } from "../core/gates.js";
import { canonicalJson } from "../core/hash.js";
import type { Instrument } from "../core/instrument.js";
import { QUESTION_GATES, type QuestionResult } from "../core/questions.js";
import type { DetectorResult, Report } from "../core/report.js";
import type { WrittenRule } from "../core/rule.js";
import { sum } from "../stats/summary.js";

/** Over the languages in which the detector is validated. Null if it checked nothing. */
export function pooledRate(results: readonly DetectorResult[], id: string): number | null {
  const own = results.flatMap((result) => (result.id === id && result.status === "validated" ? result : []));
  const checked = sum(own.map((result) => result.checked));
  return checked > 0 ? sum(own.map((result) => result.flagged)) / checked : null;
}

/** A limit has nothing to hold where its detector serves none of the languages. */
export function checkLimits(gates: Gates, results: readonly DetectorResult[]): LimitResult[] {
  return Object.entries(gates).flatMap(([id, setting]) => {
    if (!setting || setting.max === undefined || !results.some((result) => result.id === id)) return [];
    const rate = pooledRate(results, id);
    return { id, max: setting.max, rate, exceeded: rate !== null && rate > setting.max };
  });
}

/** Over the languages in which the questions worked. */
export function pooledAnswers(results: readonly QuestionResult[] = [], id: string): Record<"asked" | "wrong", number> {
  const own = results.flatMap((result) => (result.id === id && result.status === "validated" ? result : []));
  return { asked: sum(own.map(({ asked }) => asked)), wrong: sum(own.map(({ wrong }) => wrong)) };
}

/** Adds the limits that are not on a detector: wrong answers, a signal's mean and the fall in volume. */
export function withFurtherLimits(report: Report, volumeDrop: number | undefined): Report {
  const { gates, profileSummary, audits } = report;
  const limit = (id: string, max: number | undefined, rate: number | null): LimitResult[] =>
    max === undefined ? [] : [{ id, max, rate, exceeded: rate !== null && rate > max }];
  const further = [
    // A log cannot be forked, and a config that also gates runs must still score it.
    ...(report.run || report.questions ? QUESTION_GATES : []).flatMap((id) => {
      const { asked, wrong } = pooledAnswers(report.questions, id);
      return limit(id, gateSetting(gates.settings, id).max, asked > 0 ? wrong / asked : null);
    }),
    ...(profileSummary?.signals ?? []).flatMap(({ code, mean }) =>
      limit(SIGNAL_GATE + code, gateSetting(gates.settings, SIGNAL_GATE + code).max, mean),
    ),
    // In a simulation the scenario decides how much is written.
    ...limit("volume-drop", report.run ? undefined : volumeDrop, audits?.volume?.drop ?? null),
  ];
  return {
    ...report,
    gates: { ...gates, limits: [...gates.limits, ...further] },
    inconclusive: [...report.inconclusive, ...uncheckedLimits(further)],
  };
}

export function uncheckedLimits(limits: readonly LimitResult[]): string[] {
  return limits.filter(({ rate }) => rate === null).map(({ id }) => `the limit on ${id} could not be checked`);
}

export function gateChanges(run: GateChange["run"], stored: Gates = {}, current: Gates): GateChange[] {
  return unique([...Object.keys(stored), ...Object.keys(current)])
    .map((id) => ({ id, run, before: stored[id] ?? null, after: current[id] ?? null }))
    .filter(({ before, after }) => canonicalJson(before) !== canonicalJson(after));
}

/** The rules that now demand something else than a run stored. One that is no longer measured is `false`. */
export function ruleChanges(
  run: GateChange["run"],
  stored: readonly WrittenRule[] = [],
  instruments: readonly Instrument[],
): GateChange[] {
  const demand = ({ id: _, examples: __, ...rest }: WrittenRule): Partial<WrittenRule> => rest;
  return stored.flatMap((old) => {
    const now = instruments.find(({ rule }) => rule?.id === old.id)?.rule;
    const [before, after] = [demand(old), now ? demand(now) : (false as const)];
    return canonicalJson(before) === canonicalJson(after) ? [] : { id: old.id, run, before, after };
  });
}
