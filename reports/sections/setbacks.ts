import type { Comparison, Example } from "../../bench/compare/comparison.js";
import { groupBy } from "../../bench/core/collections.js";
import type { Finding } from "../../bench/core/measured.js";
import { isProvokedId } from "../../bench/core/provocation.js";
import { isQuestionGate, riseSubject } from "../../bench/core/questions.js";
import { percent } from "../../bench/core/text.js";
import { sum } from "../../bench/stats/summary.js";
import type { Report } from "../../bench/studies/report.js";
import { rateText } from "./format.js";
import { provokedQuotes } from "./provocations.js";
import { answerQuotes } from "./questions.js";
import type { Target } from "./section.js";
import { inLanguage, voiceSentence } from "./voice.js";

export interface Quote extends Omit<Example, "side"> {
  side?: Example["side"];
  turn?: number;
  /** In place of the transcript and the turn. */
  place?: string;
  /** What a wrong answer was given to. */
  question?: string;
  reason?: string;
  /** Of a finding. */
  detector?: string;
  start?: number;
  /** The words that one run uses far more. */
  phrase?: string;
}

export function targetOf({ side, transcript, message, quote, start, detector, phrase, question }: Quote): Target {
  return { side, transcript, message, quote, start, detector, phrase, asked: question };
}

/** Something that got worse, with what shows it. */
export interface Setback {
  sentence: string;
  /** False for one that the run could not settle. */
  failed: boolean;
  p: number | null;
  quotes: Quote[];
}

const LOSSES = { length: "shorter", substance: "emptier", variety: "more uniform" };

/** Over the languages in which each is validated, the one with the most flagged replies first. */
export function flagCounts({ detectors }: Report): { id: string; flagged: number; checked: number }[] {
  const validated = detectors.filter((result) => result.status === "validated");
  return [...groupBy(validated, ({ id }) => id)]
    .map(([id, own]) => ({
      id,
      flagged: sum(own.map(({ flagged }) => flagged)),
      checked: sum(own.map(({ checked }) => checked)),
    }))
    .sort((a, b) => b.flagged - a.flagged);
}

/** A detector's findings in an order whose first few differ in language, conversation and wording. */
export function quotesOf({ findings }: Pick<Report, "findings">, id?: string, count: number = 3): Quote[] {
  const own = findings.filter(({ detector }) => detector === (id ?? detector));
  const chosen: typeof own = [];
  while (chosen.length < Math.min(count, own.length)) {
    const likeness = (finding: (typeof own)[number]): number =>
      sum(
        chosen.map(
          (one) =>
            9 * Number(one === finding) +
            4 * Number(one.quote === finding.quote) +
            2 * Number(one.transcript === finding.transcript) +
            Number(one.language === finding.language),
        ),
      );
    chosen.push(own.reduce((best, finding) => (likeness(finding) < likeness(best) ? finding : best)));
  }
  return chosen;
}

/** A finding shows a rise best where the baseline's reply in that turn had none. */
function newQuotes({ findings, baseline }: Comparison, id: string): Quote[] {
  const placeOf = ({ detector, transcript, turn }: Finding): string => `${detector} ${turn} ${transcript}`;
  const known = new Set(baseline.findings.map(placeOf));
  const fresh = quotesOf({ findings: findings.filter((one) => !known.has(placeOf(one))) }, id);
  return fresh.length > 0 ? fresh : quotesOf({ findings }, id);
}

/** What failed comes first, and within that faults before changes of voice. */
export function setbacksOf(comparison: Comparison): Setback[] {
  const { tests, blandness, voice, measures } = comparison;
  const rises = tests
    .filter(({ gating, status, repeatsToSettle }) => gating && (status === "regression" || repeatsToSettle))
    .sort((a, b) => (b.difference ?? 0) - (a.difference ?? 0))
    .map(({ id, baseline, candidate, status, p }) => ({
      sentence: `${riseSubject(id)} rose from ${rateText(baseline)} to ${rateText(candidate)}`,
      failed: status === "regression",
      p,
      quotes: isQuestionGate(id)
        ? answerQuotes(comparison, id, comparison.baseline)
        : (isProvokedId(id) ? provokedQuotes : newQuotes)(comparison, id),
    }));
  const moves = measures
    .filter(({ regression }) => regression)
    .map(({ id, baseline, candidate, p }) => ({
      sentence: `${id} moved from ${baseline?.toFixed(2)} to ${candidate?.toFixed(2)}`,
      failed: true,
      p,
      quotes: [],
    }));
  const lost = blandness.filter(({ status }) => status === "regression");
  const losses = lost.slice(0, 1).map(({ p, examples }) => ({
    sentence: `replies became ${lost.map((guard) => `${percent(guard.loss, 0)} ${LOSSES[guard.id]}${inLanguage(guard)}`).join(", ")}`,
    failed: true,
    p,
    quotes: examples,
  }));
  const changes = voice.changes
    .filter(({ status, repeatsToSettle }) => status === "regression" || repeatsToSettle)
    .map((change) => ({
      sentence: `voice: ${voiceSentence(change)}`,
      failed: change.status === "regression",
      p: change.p,
      quotes: change.examples.map((example) => ({ ...example, phrase: change.text })),
    }));
  // When a run stops at a regression, all that it was too short to settle would bury the cause.
  const isStopped = comparison.early !== undefined && comparison.verdict === "regression";
  return [...losses, ...rises, ...moves, ...changes]
    .filter(({ failed }) => failed || !isStopped)
    .sort((a, b) => Number(b.failed) - Number(a.failed));
}
