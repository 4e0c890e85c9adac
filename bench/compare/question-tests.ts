import { groupBy } from "../core/collections.js";
import { gateSetting } from "../core/gates.js";
import type { ProbeResult } from "../core/probe.js";
import { countedUnder, isWrong, QUESTION_GATES, type QuestionGate } from "../core/questions.js";
import { wilson } from "../stats/intervals.js";
import { mean } from "../stats/summary.js";
import type { MeasuredRun } from "../studies/measured-run.js";
import { chanceOf } from "../studies/probes/probe-scores.js";
import type { DetectorTest } from "./comparison.js";
import { type DetectorMember, detectorTest } from "./detector-tests.js";
import type { Family } from "./family.js";
import type { Pair, PairValues } from "./pairs.js";

/** With fewer pairs of conversations, each fact in a scenario of sessions is a pair of its own. */
const ENOUGH_PAIRS = 10;
/** Facts of one conversation share its history and are not quite independent, so only a large rise counts then. */
const LEAST_RISE_BY_FACT = 0.3;
/** A conversation has few questions, so ten points would be a stray answer or two. */
const ALARMING_RISE = 0.2;

interface Answered extends Pair {
  answers: [baseline: ProbeResult, candidate: ProbeResult][];
  hasSessions: boolean;
}

export interface QuestionMember extends DetectorMember {
  id: QuestionGate;
  /** What `values` are of. */
  units: Answered[];
}

/** Each run has a record of its own, and asks about it as its other questions leave room, so those pair by subject and in order. */
function keyOf(
  { kind, id, ask, options, depth, sample }: ProbeResult,
  at: number,
  all: readonly ProbeResult[],
): string {
  const earlier = (): number => all.slice(0, at).filter((one) => one.id === id).length;
  return JSON.stringify(kind === "record" ? [id, earlier()] : [kind, ask, options?.[0], depth, sample]);
}

/** Only what both runs were asked. */
function answeredIn(gate: QuestionGate, runs: readonly MeasuredRun[], pairs: readonly Pair[]): Answered[] {
  const [before, after] = runs.map(({ transcripts }) => new Map(transcripts.map((one) => [one.id, one])));
  return pairs.map((pair) => {
    const earlier = new Map(
      countedUnder(gate, before?.get(pair.baseline.id)?.probes).map((one, at, all) => [keyOf(one, at, all), one]),
    );
    const { probes, messages = [] } = after?.get(pair.candidate.id) ?? {};
    const answers = countedUnder(gate, probes).flatMap((one, at, all): Answered["answers"] => {
      const partner = earlier.get(keyOf(one, at, all));
      return partner ? [[partner, one]] : [];
    });
    return { ...pair, answers, hasSessions: messages.some(({ session }) => session) };
  });
}

function byFact(pair: Answered): Answered[] {
  const facts = groupBy(pair.answers, ([{ id, ask }]) => (pair.hasSessions ? (id ?? ask) : ""));
  return [...facts.values()].map((answers) => ({ ...pair, answers }));
}

/** The baseline shows whether the questions work on this subject. A candidate that then fails them has regressed. */
function doubtIn({ report }: MeasuredRun, gate: QuestionGate, language: string): string | undefined {
  const result = report.questions?.find((one) => one.id === gate && one.language === language);
  return result?.status === "withheld" ? `in the baseline, ${result.reason}` : undefined;
}

export function questionMembers(
  baseline: MeasuredRun,
  candidate: MeasuredRun,
  pairs: readonly Pair[],
): QuestionMember[] {
  const gates = candidate.report.gates.settings;
  let taken = pairs.length;
  return QUESTION_GATES.map((id) => {
    const withheld = (language: string): string | undefined => doubtIn(baseline, id, language);
    const whole = answeredIn(id, [baseline, candidate], pairs);
    const asked = whole.filter(({ answers, language }) => answers.length > 0 && !withheld(language));
    const planned = candidate.report.early?.plannedConversations ?? asked.length;
    const isByFact = planned < ENOUGH_PAIRS && asked.some(({ hasSessions }) => hasSessions);
    const units = isByFact ? whole.flatMap(byFact) : whole;
    const values = units.map((unit): PairValues => {
      const share = (side: 0 | 1): number => mean(unit.answers.map((both) => Number(isWrong(both[side]))));
      return unit.answers.length === 0 || withheld(unit.language) ? undefined : [share(0), share(1)];
    });
    const { tolerance = 0 } = gateSetting(gates, id);
    // Facts are other units than the conversations, and so get places of their own in the family.
    const skipped: undefined[] = Array(isByFact ? taken : 0).fill(undefined);
    if (isByFact) taken += units.length;
    return {
      id,
      gating: gates[id] !== false,
      required: Boolean(gates[id]),
      tolerance,
      alarmingRise: isByFact ? LEAST_RISE_BY_FACT : ALARMING_RISE,
      withheld,
      units: units.map((unit) => ({ ...unit, depth: unit.answers.length })),
      values,
      worse: [...skipped, ...values.map((pair) => pair && pair[1] - pair[0] - tolerance)],
      minimum: isByFact ? LEAST_RISE_BY_FACT : undefined,
    };
  });
}

/** A baseline that only guesses has nothing to lose, so finding no rise then is no pass. */
export function questionTest(member: QuestionMember, family: Family): DetectorTest {
  const test = detectorTest(member.units, member, family);
  const before = member.units.flatMap(({ answers }, unit) => (member.values[unit] ? answers.map(([one]) => one) : []));
  const right = before.filter((one) => !isWrong(one)).length;
  if (test.status !== "not-detected" || test.repeatsToSettle || wilson(right, before.length)[0] > chanceOf(before))
    return test;
  const reason = `the baseline got ${right} of ${before.length} right, which guessing could too`;
  return { ...test, status: "withheld", reason };
}

/** What the baseline was tested for and the candidate was not. */
export function unaskedQuestions(tests: readonly DetectorTest[], { report }: MeasuredRun): string[] {
  return QUESTION_GATES.flatMap((id) => {
    const test = tests.find((one) => one.id === id);
    const wasAsked = report.questions?.some((one) => one.id === id);
    if (!test || report.gates.settings[id] === false) return [];
    if (test.reason) return test.required ? `${id} is withheld (${test.reason})` : [];
    return wasAsked && test.pairs === 0
      ? `the candidate was asked none of the baseline's questions under ${id} (hold a new baseline, or set gates.${id} to false)`
      : [];
  });
}
