import { addCounts, groupBy, unique } from "../core/collections.js";
import { type Instrument, isNeeded } from "../core/instrument.js";
import type { Finding, MeasuredConversation } from "../core/measured.js";
import type { DetectorResult, SurveyReport, UserSummary, ValidatedResult } from "../core/report.js";
import { abridged, plural } from "../core/text.js";
import { UNKNOWN_LANGUAGE } from "../core/transcript.js";
import { benchVersion, FORMAT_VERSION } from "../core/version.js";
import { sum } from "../stats/summary.js";
import { lookAlikeWarning, sharedOffsetWarning } from "../validate/controls/suspicions.js";
import { lengthTrend } from "./length-trend.js";
import { checkLimits, gateChanges, ruleChanges, uncheckedLimits } from "./limits.js";
import { detectorRates, lengthSummary } from "./rates.js";
import { isExpectedIn, type Survey } from "./survey.js";
import { depthTrends } from "./trends.js";

type ByLanguage = [language: string, conversations: MeasuredConversation[]][];

function coveredKinds(instrument: Instrument, language: string): Pick<ValidatedResult, "kinds" | "withheldKinds"> {
  const { detector, options, answers } = instrument;
  const withheldKinds = [...(instrument.withheldKinds?.[language] ?? (answers ? [] : (detector.assistedKinds ?? [])))];
  const leftOut: unknown[] = [...withheldKinds, options.ignoreKinds].flat();
  return { kinds: Object.keys(detector.kinds ?? {}).filter((kind) => !leftOut.includes(kind)), withheldKinds };
}

function detectorResults({ panel, withheld }: Survey, byLanguage: ByLanguage): DetectorResult[] {
  return panel.instruments.flatMap((instrument) => {
    const { id } = instrument.detector;
    return byLanguage
      .filter(([language]) => isExpectedIn(panel, instrument, language))
      .map(([language, conversations]): DetectorResult => {
        const reason = withheld(id, language);
        if (reason) return { id, language, status: "withheld", reason };
        const validation = panel.validations.find((one) => one.id === id && one.language === language);
        return { ...detectorRates(id, language, conversations, validation), ...coveredKinds(instrument, language) };
      });
  });
}

function userSummary(language: string, conversations: readonly MeasuredConversation[]): UserSummary {
  const users = conversations.map(({ user }) => user);
  return {
    language,
    turns: sum(users.map(({ turns }) => turns)),
    scripted: sum(users.map(({ scripted }) => scripted)),
    rejected: addCounts(users.map(({ rejected }) => rejected)),
  };
}

function conversationWarnings(conversations: readonly MeasuredConversation[]): string[] {
  const ended = (ending: string): string[] =>
    conversations
      .filter(({ simulated }) => simulated?.ending === ending)
      .map(({ id, turns }) => `${id} after turn ${turns.at(-1) ?? 0}`);
  const [full, unfinished] = [ended("context-full"), ended("unfinished")];
  const inferred = conversations
    .filter(({ language, languageInferred }) => languageInferred && language !== UNKNOWN_LANGUAGE)
    .map(({ language }) => language);
  return [
    full.length > 0 && `${plural(full.length, "conversation")} filled the context and ended early: ${abridged(full)}.`,
    unfinished.length > 0 && `Unfinished, until the run is resumed: ${abridged(unfinished)}.`,
    inferred.length > 0 &&
      `The language of ${plural(inferred.length, "transcript")} was inferred (${unique(inferred).join(", ")}), from the user's messages or, where those say too little, the rest of the log. Pass --language to set it.`,
  ].filter((warning) => warning !== false);
}

function inconclusiveReasons({ panel, conversations }: Survey, results: readonly DetectorResult[]): string[] {
  if (conversations.every(({ turns }) => turns.length === 0)) return ["there is no reply of the character to judge"];
  const required = panel.instruments.filter(isNeeded).map(({ detector }) => detector.id);
  const rules = panel.instruments.flatMap(({ rule, gating }) => (rule && gating ? rule.id : []));
  const withheld = results
    .filter((result) => result.status === "withheld")
    .filter(({ id, language }) => required.includes(id) && language !== UNKNOWN_LANGUAGE);
  const unclear = conversations
    .filter(({ language, turns }) => language === UNKNOWN_LANGUAGE && turns.length > 0)
    .map(({ id }) => id);
  return [
    ...(unclear.length > 0
      ? [
          `the language of ${abridged(unclear)} is unclear, so nothing was checked there (pass --language, or state it in the log)`,
        ]
      : []),
    ...[...groupBy(withheld, ({ language, reason }) => `in ${language} (${reason})`)].map(
      ([where, own]) => `${own.map(({ id }) => id).join(", ")} ${own.length > 1 ? "are" : "is"} withheld ${where}`,
    ),
    ...results
      .filter((one) => one.status === "validated" && one.checked === 0 && rules.includes(one.id))
      .map(({ id, language }) => `${id} could check no reply in ${language}`),
    ...(panel.absent ?? [])
      .filter((id) => panel.gates[id])
      .map((id) => `${id} has a gate but is not loaded (add --plugin)`),
  ];
}

export function buildReport(survey: Survey, run?: SurveyReport["run"], warnings: readonly string[] = []): SurveyReport {
  const { panel, conversations, controls, withheld } = survey;
  const byLanguage = [...groupBy(conversations, ({ language }) => language)];
  const languages = byLanguage.map(([language]) => language);
  const detectors = detectorResults(survey, byLanguage);
  const limits = checkLimits(panel.gates, detectors);
  const raw = conversations.flatMap(({ findings }) => findings);
  const isWithheld = ({ detector, language }: Finding): boolean => withheld(detector, language) !== undefined;
  const findings = raw.filter((finding) => !isWithheld(finding));
  const trendSubjects = panel.instruments.map(({ detector: { id, lookBack = 0 } }) => ({
    detector: id,
    lookBack,
    languages: languages.filter((language) => !withheld(id, language)),
  }));
  const changes = run
    ? [
        ...gateChanges("run", run.gates, panel.gates),
        ...ruleChanges("run", run.firstRules ?? run.rules, panel.instruments),
      ]
    : [];
  return {
    formatVersion: FORMAT_VERSION,
    kind: "report",
    benchVersion: benchVersion(),
    run,
    inconclusive: [...inconclusiveReasons(survey, detectors), ...uncheckedLimits(limits)],
    gates: { settings: panel.gates, limits, changes },
    conversations: conversations.map(({ id, language, languageInferred, simulated, turns }) => ({
      id,
      language,
      languageInferred,
      ...simulated,
      turns: turns.at(-1) ?? 0,
      replies: turns.length,
    })),
    detectors,
    trends: depthTrends(
      conversations,
      trendSubjects.filter((subject) => subject.languages.length > 0),
    ),
    length: byLanguage.map((group) => lengthSummary(...group)),
    lengthTrend: lengthTrend(conversations),
    syntheticUser: byLanguage.map((group) => userSummary(...group)).filter(({ turns }) => turns > 0),
    // Single cases belong to `validate`; held-out ones would be spoilt by being seen in every report.
    validation: panel.validations
      .filter(({ language }) => languages.includes(language))
      .map((one) => ({ ...one, cases: [] })),
    controls,
    findings,
    unvalidatedFindings: panel.unvalidated ? [...raw.filter(isWithheld), ...survey.ofWithheldKinds] : undefined,
    warnings: [
      ...warnings,
      ...survey.warnings,
      ...(panel.absent ?? []).map((id) => `The run was held with the detector ${id}, which is left out. Add --plugin.`),
      ...conversationWarnings(conversations),
      ...lookAlikeWarning(controls.lookAlike),
      ...sharedOffsetWarning(findings),
    ],
  };
}
