import { gateChanges } from "../analyze/limits.js";
import type { MeasuredRun } from "../analyze/measured-run.js";
import { unique } from "../core/collections.js";
import type { Comparison, DetectorTest, Verdict, VoiceTrait } from "../core/comparison.js";
import type { MeasuredConversation } from "../core/measured.js";
import { plural } from "../core/text.js";
import { replyContexts } from "../measure/contexts.js";
import { ALPHA, FEWEST_DIFFERING, twoSidedSignFlipTest } from "../stats/sign-flip.js";
import { testFamilies } from "./family.js";
import { measureChanges, untestedSignals } from "./measures.js";
import { differenceOf, type Pair, type PairValues, pairUp, rises, valuesOf } from "./pairs.js";
import { pseudoDriftWarnings, suspects } from "./pseudo-drift.js";
import { comparePhrases } from "./voice/phrases.js";
import { type Spoken, TRAITS } from "./voice/traits.js";

/** More early endings on one side than this share of the pairs, and at least two, is clearly unequal. */
const UNEQUAL_ENDINGS = 0.2;

function spoken({ transcripts }: MeasuredRun, { id, language }: MeasuredConversation, depth: number): Spoken {
  const transcript = transcripts.find((one) => one.id === id);
  const replies = transcript ? Array.from(replyContexts(transcript), ({ reply }) => reply) : [];
  return { id, language, replies: replies.slice(0, depth).filter(({ kind }) => kind !== "probe") };
}

function voiceTraits(valuesFor: (id: keyof typeof TRAITS) => PairValues[]): VoiceTrait[] {
  const traits = (Object.keys(TRAITS) as (keyof typeof TRAITS)[]).map((id) => ({ id, values: valuesFor(id) }));
  const corrected = twoSidedSignFlipTest(traits.map(({ values }) => rises(values)));
  return traits.map(({ id, values }, index) => {
    const p = corrected[index] ?? 1;
    return { id, ...differenceOf(values), p, beyondNoise: p <= ALPHA };
  });
}

/** Why the two runs cannot be compared at all, whatever the tests say. */
function unsound(matched: readonly Pair[], usable: number): string[] {
  const early = (side: "baseline" | "candidate"): number =>
    matched.filter((pair) => pair[side].simulated?.ending !== "completed").length;
  const [before, after] = [early("baseline"), early("candidate")];
  return [
    usable < FEWEST_DIFFERING &&
      `only ${plural(usable, "pair")} of conversations, and ${FEWEST_DIFFERING} are needed (raise --repeats or use a larger suite)`,
    Math.abs(after - before) >= Math.max(2, UNEQUAL_ENDINGS * matched.length) &&
      `${before} conversations ended early in the baseline and ${after} in the candidate`,
  ].filter((reason) => reason !== false);
}

/** A gating detector that checked nothing in either run was switched off on purpose, as by `--no-clock-header`. */
function blindSpots(tests: readonly DetectorTest[], runs: readonly MeasuredRun[]): string[] {
  const checkedAnything = (id: string): boolean =>
    runs.some(({ report }) =>
      report.detectors.some((one) => one.id === id && one.status === "validated" && one.checked > 0),
    );
  return tests
    .filter(({ id, gating, pairs, reason }) => gating && !reason && pairs < FEWEST_DIFFERING && checkedAnything(id))
    .map(({ id, pairs }) => `${id} could check only ${plural(pairs, "pair")}`);
}

/** Both runs must have been measured by the same panel. */
export function compareRuns(baseline: MeasuredRun, candidate: MeasuredRun): Comparison {
  const matched = pairUp(baseline.survey.conversations, candidate.survey.conversations);
  const pairs = matched.filter(({ depth }) => depth > 0);
  const voices = pairs.map((pair) => ({
    ...pair,
    baseline: spoken(baseline, pair.baseline, pair.depth),
    candidate: spoken(candidate, pair.candidate, pair.depth),
  }));
  const trait = (id: keyof typeof TRAITS): PairValues[] => voices.map((pair) => valuesOf(pair, TRAITS[id]));
  const contenders = candidate.survey.panel.instruments
    .filter(({ detector, gating }) => gating || pairs.some(({ language }) => detector.languages.includes(language)))
    .map(({ detector: { id, languages }, gating }) => ({
      id,
      gating,
      withheld: (language: string): string | undefined =>
        gating || languages.includes(language)
          ? (candidate.survey.withheld(id, language) ?? baseline.survey.withheld(id, language))
          : undefined,
    }));
  const { gates } = candidate.report;
  const guardValues = { length: trait("length"), substance: trait("substance"), variety: trait("variety") };
  const { tests, blandness } = testFamilies(pairs, contenders, guardValues, gates.settings);

  const measures = measureChanges(pairs, gates.settings);
  const fatal = unsound(matched, pairs.length);
  const gaps = unique([
    ...candidate.report.inconclusive,
    ...baseline.report.inconclusive,
    ...untestedSignals(measures, gates.settings),
    ...(fatal.length > 0 ? [] : blindSpots(tests, [baseline, candidate])),
  ]);
  const regressed =
    measures.some(({ regression }) => regression) ||
    [...tests.filter(({ gating }) => gating), ...blandness].some(({ status }) => status === "regression");
  const sound: Verdict = regressed ? "regression" : gaps.length > 0 ? "inconclusive" : "no-regression-detected";
  const verdict = fatal.length > 0 ? "inconclusive" : sound;

  const [before, after] = [baseline.report.run, candidate.report.run];
  const changed = before && after ? suspects(before.inputs, after.inputs) : [];
  const unpaired = baseline.report.conversations.length + candidate.report.conversations.length - 2 * pairs.length;
  return {
    ...candidate.report,
    verdict,
    inconclusive: verdict === "inconclusive" ? [...fatal, ...gaps] : [],
    pairs: pairs.length,
    tests,
    blandness,
    voice: { traits: voiceTraits(trait), ...comparePhrases(voices) },
    measures,
    changedInputs: changed,
    gates: {
      ...gates,
      changes: [
        ...gateChanges("baseline", before?.gates, gates.settings),
        ...gateChanges("candidate", after?.gates, gates.settings),
      ],
    },
    baseline: baseline.report,
    warnings: [
      ...pseudoDriftWarnings(changed, baseline.report, candidate.report),
      ...(unpaired > 0 ? [`${plural(unpaired, "conversation")} had no partner and stayed out of the verdict.`] : []),
      ...candidate.report.warnings,
      ...baseline.report.warnings
        .filter((one) => !candidate.report.warnings.includes(one))
        .map((one) => `Baseline: ${one}`),
    ],
  };
}
