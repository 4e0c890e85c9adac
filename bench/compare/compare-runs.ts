import { gateChanges, ruleChanges } from "../analyze/limits.js";
import { isExpectedIn } from "../analyze/survey.js";
import { gateSetting } from "../core/gates.js";
import { plural } from "../core/text.js";
import type { MeasuredRun } from "../studies/measured-run.js";
import { blandnessGuards, blandnessTests } from "./blandness.js";
import type { Comparison } from "./comparison.js";
import { type Contender, detectorMember, detectorTest } from "./detector-tests.js";
import { type LevelOf, testFamily } from "./family.js";
import { measureChanges } from "./measures.js";
import { type Pair, pairUp, weightOf } from "./pairs.js";
import { provokedMembers } from "./provoked-tests.js";
import { pseudoDriftWarnings, suspects } from "./pseudo-drift.js";
import { questionMembers, questionTest } from "./question-tests.js";
import { verdictOf } from "./verdict.js";
import { inOwnVoice, spokenPairs } from "./voice/spoken.js";
import { voiceGate } from "./voice/voice-gate.js";

function contendersOf(baseline: MeasuredRun, candidate: MeasuredRun, pairs: readonly Pair[]): Contender[] {
  const { survey } = candidate;
  const { panel } = survey;
  // Replies are judged against the last state that a bot returned.
  const hasGrowingState = [baseline, candidate].some(
    ({ report, transcripts }) => report.run?.inputs.model.product && transcripts.some(({ state }) => state),
  );
  return panel.instruments
    .filter((instrument) => pairs.some(({ language }) => isExpectedIn(panel, instrument, language)))
    .map((instrument) => {
      const {
        detector: { id, flagsHabit },
        gating,
        required,
      } = instrument;
      const withheld = (language: string): string | undefined =>
        isExpectedIn(panel, instrument, language)
          ? (survey.withheld(id, language) ?? baseline.survey.withheld(id, language))
          : undefined;
      // Nothing tells what a plugin in code reads.
      const needsWhole = hasGrowingState && (id === "self-state" || instrument.definition === undefined);
      return {
        id,
        gating,
        required,
        flagsHabit,
        needsWhole,
        tolerance: gateSetting(panel.gates, id).tolerance ?? 0,
        withheld,
      };
    });
}

/** Both runs must have been measured by the same panel. `candidates` counts all that are compared with this baseline. */
export function compareRuns(
  baseline: MeasuredRun,
  candidate: MeasuredRun,
  levelOf?: LevelOf,
  candidates: number = 1,
): Comparison {
  const { gates } = candidate.report;
  const matched = pairUp(baseline.survey.conversations, candidate.survey.conversations);
  const pairs = matched.filter(({ depth }) => depth > 0);
  const spoken = spokenPairs(baseline, candidate, pairs);
  const contenders = contendersOf(baseline, candidate, pairs);
  const detectors = contenders.map((contender) => detectorMember(pairs, contender));
  const provoked = provokedMembers([baseline, candidate], pairs, contenders);
  const questions = questionMembers(baseline, candidate, pairs);
  const tested = [...detectors, ...provoked, ...questions];
  const guards = blandnessGuards(spoken, gates.settings);
  const voice = voiceGate(inOwnVoice(spoken), gates.settings);
  const weights = pairs.map(weightOf);
  const family = testFamily(
    [...tested.filter(({ gating }) => gating), ...guards.flatMap(({ scopes }) => scopes), ...voice.members],
    { levelOf, weights, candidates },
  );
  const others = testFamily(
    tested.filter(({ gating }) => !gating),
    { levelOf: () => family.level * candidates, weights, candidates },
  );
  const results = {
    tests: [
      ...detectors.map((member) => detectorTest(pairs, member, member.gating ? family : others)),
      ...provoked.map((member) => detectorTest(member.units, member, member.gating ? family : others)),
      ...questions.map((member) => questionTest(member, member.gating ? family : others)),
    ],
    blandness: blandnessTests(spoken, guards, family),
    voice: voice.conclude(family),
    measures: measureChanges(baseline, candidate, pairs, family),
  };

  const [before, after] = [baseline.report.run, candidate.report.run];
  const changed = before && after ? suspects(before.inputs, after.inputs) : [];
  // An unfinished candidate has yet to begin the partners.
  const unpaired = [candidate, ...(candidate.report.early ? [] : [baseline])].reduce(
    (count, { report }) => count + report.conversations.length - pairs.length,
    0,
  );
  return {
    ...candidate.report,
    ...verdictOf(baseline, candidate, matched, results, candidates),
    pairs: pairs.length,
    level: family.level,
    ...(candidates > 1 && { candidates }),
    ...results,
    changedInputs: changed,
    gates: {
      ...gates,
      changes: [
        ...gateChanges("baseline", before?.gates, gates.settings),
        ...gateChanges("candidate", after?.gates, gates.settings),
        ...ruleChanges("baseline", before?.rules, candidate.survey.panel.instruments),
        ...ruleChanges("candidate", after?.firstRules ?? after?.rules, candidate.survey.panel.instruments),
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
