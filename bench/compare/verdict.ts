import { hasOwnCap, mostlyCut } from "../analyze/cut-replies.js";
import { caseGaps, gatingCases } from "../core/case.js";
import { unique } from "../core/collections.js";
import { riseSubject } from "../core/questions.js";
import { percent, plural } from "../core/text.js";
import { fewestPairs } from "../stats/sign-flip.js";
import { mean } from "../stats/summary.js";
import type { MeasuredRun } from "../studies/measured-run.js";
import type { Comparison, DetectorTest } from "./comparison.js";
import { untested } from "./coverage.js";
import { untestedSignals } from "./measures.js";
import { type Pair, repeatsIn } from "./pairs.js";
import { unaskedQuestions } from "./question-tests.js";
import { LARGEST_BLIND_SPOT, repeatsToPass } from "./sensitivity.js";

type Results = Pick<Comparison, "tests" | "blandness" | "voice" | "measures">;

const withRepeats = (repeats: number): string => `hold both runs with --repeats ${repeats}`;

function tooFewPairs(pairs: readonly Pair[], candidates: number): string[] {
  const fewest = fewestPairs(candidates);
  if (pairs.length >= fewest) return [];
  const replies = mean(pairs.map(({ depth }) => depth));
  const remedy =
    pairs.length === 0
      ? "hold both runs on the same scenarios"
      : `${withRepeats(repeatsToPass(pairs.length, repeatsIn(pairs), replies, candidates))}, or use a larger suite`;
  const among = candidates > 1 ? ` with ${candidates} candidates` : "";
  return [`only ${plural(pairs.length, "pair")} of conversations, and ${fewest} are needed${among} (${remedy})`];
}

/** Whatever differs between replies that were mostly cut may be the cap's doing. */
function cutByOwnCap({ report: { run }, transcripts }: MeasuredRun): string[] {
  return run && hasOwnCap(run.inputs) ? mostlyCut(run.inputs, transcripts) : [];
}

function blindSpots(
  tests: readonly DetectorTest[],
  baseline: MeasuredRun,
  candidate: MeasuredRun,
  candidates: number,
): string[] {
  const { instruments, gates } = candidate.survey.panel;
  // A subject that is shown no clock cannot be held to one, unless a gate insists.
  const hasNoClock = [baseline, candidate].every(({ report }) => report.run?.inputs.clock === "none");
  const isExcused = (id: string): boolean =>
    hasNoClock && !gates[id] && instruments.some(({ detector }) => detector.id === id && detector.readsClock);
  const needed = tests.filter(({ id, required, reason }) => required && !reason && !isExcused(id));
  const [weakest] = needed
    .flatMap(({ id, sensitivity }) =>
      sensitivity?.repeatsForVerdict ? { id, repeats: sensitivity.repeatsForVerdict } : [],
    )
    .sort((a, b) => b.repeats - a.repeats);
  return [
    ...needed
      .filter(({ pairs }) => pairs < fewestPairs(candidates))
      .map(({ id, pairs }) => `${id} could check only ${plural(pairs, "pair")}`),
    ...(weakest
      ? [
          `this run is too small to find a rise of ${100 * LARGEST_BLIND_SPOT} points in ${weakest.id} (${withRepeats(weakest.repeats)})`,
        ]
      : []),
  ];
}

function unsettled({ tests, blandness, voice, measures }: Results, isEarly: boolean): string[] {
  const remedy = (repeats: number): string => (isEarly ? "go on with the run" : withRepeats(repeats));
  const inDoubt = (change: string, repeats: number | undefined): string[] =>
    repeats === undefined ? [] : [`${change}, which may be noise (to settle it, ${remedy(repeats)})`];
  return [
    ...tests
      .filter(({ gating }) => gating)
      .flatMap(({ id, baseline, candidate, repeatsToSettle }) =>
        inDoubt(
          `${riseSubject(id)} rose from ${percent(baseline ?? 0)} to ${percent(candidate ?? 0)}`,
          repeatsToSettle,
        ),
      ),
    ...voice.changes.flatMap(({ id, text, repeatsToSettle }) =>
      inDoubt(`the voice changed in ${text ? `its use of "${text}"` : id}`, repeatsToSettle),
    ),
    ...blandness.flatMap(({ id, loss, repeatsToSettle }) =>
      inDoubt(`the replies lost ${percent(loss, 0)} of their ${id}`, repeatsToSettle),
    ),
    ...measures.flatMap(({ id, unsettled }) =>
      unsettled ? `${id} moved, which may be noise (to settle it, hold both runs with more repeats)` : [],
    ),
  ];
}

/** A regression outranks what could not be tested, but not a comparison that is unsound as a whole. */
export function verdictOf(
  baseline: MeasuredRun,
  candidate: MeasuredRun,
  matched: readonly Pair[],
  results: Results,
  candidates: number,
): Pick<Comparison, "verdict" | "inconclusive"> {
  const { tests, blandness, voice, measures } = results;
  const inBaseline = (reasons: readonly string[], known: readonly string[]): string[] =>
    reasons.filter((reason) => !known.includes(reason)).map((reason) => `in the baseline, ${reason}`);
  const tooFew = tooFewPairs(
    matched.filter(({ depth }) => depth > 0),
    candidates,
  );
  const isCut = [cutByOwnCap(candidate), cutByOwnCap(baseline)].flat().length > 0;
  const isUnsound = isCut || tooFew.length > 0;
  const regressed =
    measures.some(({ regression }) => regression) ||
    [...tests.filter(({ gating }) => gating), ...blandness, ...voice.changes].some(
      ({ status }) => status === "regression",
    );
  // Among too few pairs only questions can prove anything, each fact being a pair of its own.
  if (regressed && !isCut) return { verdict: "regression", inconclusive: [] };
  const gaps = untested(baseline, candidate, matched);
  // More repeats are no remedy while a part of the run is missing.
  const tooSmall = gaps.length > 0 ? [] : isUnsound ? tooFew : blindSpots(tests, baseline, candidate, candidates);
  const inconclusive = unique([
    ...candidate.report.inconclusive,
    ...inBaseline(baseline.report.inconclusive, [...candidate.report.inconclusive, ...caseGaps(baseline.report)]),
    ...gaps,
    ...(gaps.length > 0 || isUnsound ? [] : unaskedQuestions(tests, baseline)),
    ...untestedSignals(measures, candidate.report.gates.settings, candidates),
    ...(isUnsound ? [] : unsettled(results, candidate.report.early !== undefined)),
    ...tooSmall,
  ]);
  // A case needs no pairs, so it fails a comparison of any size.
  if (gatingCases(candidate.report, "failed").length > 0) return { verdict: "regression", inconclusive };
  return { verdict: inconclusive.length > 0 ? "inconclusive" : "no-regression-detected", inconclusive };
}
