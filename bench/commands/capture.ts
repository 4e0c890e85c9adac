import type { Panel, Survey } from "../analyze/survey.js";
import { CASES_FOLDER, casePlace, refuseOverwriting, writeNew } from "../capture/case-place.js";
import { caseText } from "../capture/case-text.js";
import { disguiseFor } from "../capture/disguise.js";
import { excerptOf } from "../capture/excerpt.js";
import { flaggersOf } from "../capture/pick.js";
import { parseReplacement } from "../capture/replace.js";
import { type Demand, outcomeIn, reproduce } from "../capture/reproduce.js";
import type { Captured, LoggedReply } from "../core/capture.js";
import { DEFAULT_SAMPLES, type RegressionCase } from "../core/case.js";
import { unique } from "../core/collections.js";
import { BenchError } from "../core/errors.js";
import { hashOf } from "../core/hash.js";
import { UNKNOWN_LANGUAGE } from "../core/transcript.js";
import { FORMAT_VERSION } from "../core/version.js";
import { checkedCase } from "../importers/case-file.js";
import { parseYaml } from "../importers/document.js";
import { cleanReply } from "../measure/clean/clean-reply.js";
import { SPOKEN_LANGUAGES } from "../simulate/wording/index.js";
import { type ChoiceOptions, chosenReply, measuredReplies } from "./capture-choice.js";
import { checkDetectorNames } from "./instruments.js";
import { withPanel } from "./lab.js";
import { type CommonOptions, configOf } from "./options.js";
import { checkFolder } from "./output-guard.js";
import { ruleInstrument } from "./rule-instruments.js";
import { settingsFor } from "./rules-in-force.js";
import { defaultsOf, listSources, readSources, type SourceOptions, withPersonaName } from "./sources.js";

export interface CaptureOptions extends CommonOptions, SourceOptions, ChoiceOptions {
  /** The case's file, or a folder for it. Default: `cases`. */
  out?: string;
  /** Messages to keep before the reply. Default: 7, or as many as it takes to show the fault. */
  history?: number;
  /** Detectors or rules that must stay silent, instead of those that flagged the reply. */
  expect?: string[];
  /** Words or phrases that the reply must not hold. */
  never?: string[];
  /** Each like `Anna=Lena`. */
  replace?: string[];
  /** Replaces the user's name, e-mail addresses and phone numbers. */
  anonymise?: boolean;
}

function checkOptions({ out, history, never = [], replace = [] }: CaptureOptions): void {
  refuseOverwriting(out);
  checkFolder(out ?? CASES_FOLDER);
  replace.forEach(parseReplacement);
  if (never.some((phrase) => phrase.trim() === ""))
    throw new BenchError("--never is empty", "Give a word or a phrase.");
  if (history !== undefined && !(Number.isInteger(history) && history >= 0))
    throw new BenchError(`a history cannot have ${history} messages`, "Give a whole number from 0 up.");
}

function demandsOn(
  reply: LoggedReply,
  { expect }: CaptureOptions,
  panel: Panel,
  withheld: Survey["withheld"],
): Demand[] {
  const { language, languageInferred } = reply.transcript;
  if (language === UNKNOWN_LANGUAGE) throw new BenchError("the language of this chat is unclear", "Pass --language.");
  if (!SPOKEN_LANGUAGES.includes(language)) {
    const found = `${languageInferred ? "seems to be" : "is"} in "${language}"`;
    const cause = `this chat ${found}, and cases are played only in ${SPOKEN_LANGUAGES.join(" and ")}`;
    throw new BenchError(cause, languageInferred ? "If it is in one of those, pass --language." : "Pick another chat.");
  }
  const ids = expect?.length ? expect : flaggersOf(reply);
  return panel.instruments
    .filter(({ detector }) => ids.includes(detector.id))
    .map((instrument) => {
      const { id } = instrument.detector;
      const reason = withheld(id, language);
      if (reason) throw new BenchError(`${id} is withheld: ${reason}`, "Expect another detector, or use --never.");
      return { instrument, findings: reply.findings.filter(({ detector }) => detector === id) };
    });
}

const untestable = ({ instrument, findings }: Demand): string =>
  `${instrument.detector.id} ${findings.length > 0 ? "would not flag" : "cannot check"} this reply in a case`;

async function captureReply(reply: LoggedReply, demands: Demand[], options: CaptureOptions): Promise<Captured> {
  const disguise = disguiseFor(reply.transcript, options);
  const never = unique((options.never ?? []).map((phrase) => disguise.edit(phrase.trim())));
  if (demands.length === 0 && never.length === 0) {
    const remedy = 'Say what must hold, with --expect DETECTOR or --never "PHRASE".';
    throw new BenchError(`nothing flagged message ${reply.message}, so the case would test nothing`, remedy);
  }
  const { excerpt, testable } = await reproduce(excerptOf(reply, disguise.edit), demands, options.history);
  const lost = demands.filter((demand) => !testable.includes(demand));
  if (lost[0] && (options.expect?.length || testable.length + never.length === 0))
    throw new BenchError(untestable(lost[0]), "See what it needs in its README, or say what must hold with --never.");

  const rules = never.length > 0 ? [{ id: "never-say", never }] : undefined;
  const instruments = [
    ...testable.map(({ instrument }) => instrument),
    ...(rules ?? []).map((rule) => ruleInstrument(rule)),
  ];
  const outcomes = await Promise.all(instruments.map((instrument) => outcomeIn(excerpt, instrument)));
  const findings = outcomes.flatMap((outcome) => outcome.findings.slice(0, 1));
  const { language, timezone, user, topics, state, history, reply: captured } = excerpt;
  const showsWrapping = instruments.some(({ detector }) => detector.readsScaffold);
  const silent = testable.map(({ instrument }) => instrument.detector.id);
  const content = {
    description: findings.map(({ detector, reason }) => `${detector}: ${reason}`).join("; ") || undefined,
    language,
    timezone,
    user,
    topics,
    state,
    history,
    time: captured.time,
    was: showsWrapping ? captured.content : cleanReply(captured.content, excerpt).text,
    expect: { silent: silent.length > 0 ? silent : undefined, rules },
  };
  const { id, file } = casePlace(
    options.out,
    `${silent[0] ?? "never-say"}-${hashOf(content).slice(0, 6)}`,
    disguise.edit,
  );
  const written: RegressionCase = { id, ...content, samples: DEFAULT_SAMPLES, allow: 0 };
  const text = caseText(written, disguise.notice);
  const readBack = checkedCase(parseYaml(text, file));
  writeNew(file, text);
  return {
    formatVersion: FORMAT_VERSION,
    file,
    transcript: reply.transcript.id,
    message: reply.message,
    case: readBack,
    privacy: disguise.notice,
    warnings: [
      ...lost.map((demand) => `${untestable(demand)}, so it was left out.`),
      ...(findings.length > 0
        ? []
        : ["The captured reply meets all that must hold, so this case would not have caught it."]),
      ...disguise.warnings(written, file),
    ],
  };
}

/** Writes one reply of a log or a run, with what led up to it, as a regression case. It overwrites nothing. */
export async function capture(paths: string | readonly string[], options: CaptureOptions = {}): Promise<Captured> {
  checkOptions(options);
  const { sources, warnings } = listSources([paths].flat(), configOf(options));
  // The reply that is looked for may be in one of those files.
  for (const warning of warnings) options.progress?.say(warning);
  const config = settingsFor(sources, options);
  const { flag, expect = [], never = [] } = options;
  return withPanel(config, options, async (panel) => {
    checkDetectorNames([...expect, ...(typeof flag === "string" ? [flag] : [])], panel.instruments);
    const transcripts = withPersonaName(readSources(sources, defaultsOf(options, config)), config);
    const { replies, withheld } = await measuredReplies(transcripts, panel, options);
    const answer = await chosenReply(replies, options, expect.length + never.length === 0);
    const settled = { ...options, never: answer.never ?? never };
    const captured = await captureReply(answer.reply, demandsOn(answer.reply, settled, panel, withheld), settled);
    return { ...captured, warnings: [...warnings, ...captured.warnings] };
  });
}
