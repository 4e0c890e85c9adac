import { existsSync } from "node:fs";
import { survey } from "../analyze/survey.js";
import { groupBy } from "../core/collections.js";
import { destinationOf, isStream, placeKey } from "../core/destination.js";
import type { Detector } from "../core/detector.js";
import { BenchError } from "../core/errors.js";
import type { LabelItem, LabelQuestion, LabelSummary } from "../core/labelling.js";
import { withLineLog } from "../core/line-log.js";
import type { Transcript } from "../core/transcript.js";
import { FORMAT_VERSION } from "../core/version.js";
import { STANDARD_INPUT } from "../importers/read-text.js";
import { wilson } from "../stats/intervals.js";
import { fixtureReader } from "../validate/fixture-files.js";
import { fixtureId, labelItems, labelQueue, toFixture } from "../validate/label-queue.js";
import { pathsIn } from "./input-paths.js";
import { checkDetectorNames, LABELS_FILE } from "./instruments.js";
import { withPanel } from "./lab.js";
import { configOf } from "./options.js";
import { checkOutputs } from "./output-guard.js";
import { settingsFor } from "./rules-in-force.js";
import type { ScoreOptions } from "./score.js";
import { defaultsOf, listSources, readSources, withPersonaName } from "./sources.js";

/** `yes`: the reply really has the detector's fault. */
export type LabelAnswer = "yes" | "no" | "skip" | "quit";

export interface LabelOptions extends ScoreOptions {
  /** Only these detectors. */
  only?: string[];
  /** Unflagged replies to mix in. Default: 20. */
  sample?: number;
  /** A JSON Lines file to append to. Default: `driftbench-labels.jsonl`. */
  labels?: string;
}

const HAS_LABELS = /"expect":/;

async function earlierAnswers(file: string): Promise<Map<string, boolean>> {
  const fixtures = existsSync(file) ? await fixtureReader()([file]) : [];
  return new Map(fixtures.map(({ id, messages }) => [id, Object.values(messages.at(-1)?.expect ?? {}).some(Boolean)]));
}

function precisions(items: readonly LabelItem[], answers: ReadonlyMap<string, boolean>): LabelSummary["detectors"] {
  const answered = items.filter((item) => answers.has(fixtureId(item)));
  return [...groupBy(answered, ({ detector }) => detector)].map(([id, own]) => {
    const failures = (some: LabelItem[]): number => some.filter((item) => answers.get(fixtureId(item))).length;
    const flagged = own.filter(({ findings }) => findings.length > 0);
    const confirmed = failures(flagged);
    return {
      id,
      flagged: flagged.length,
      confirmed,
      precision: flagged.length > 0 ? confirmed / flagged.length : null,
      interval: flagged.length > 0 ? wilson(confirmed, flagged.length) : null,
      unflagged: own.length - flagged.length,
      missed: failures(own) - confirmed,
    };
  });
}

/** Asks about flagged replies and a sample of the others, and saves each answer at once as a fixture. */
export async function label(
  paths: readonly string[],
  ask: (question: LabelQuestion) => Promise<LabelAnswer>,
  options: LabelOptions = {},
): Promise<LabelSummary> {
  const { only, sample = 20, labels: file = LABELS_FILE } = options;
  if (!/\.jsonl$/i.test(file)) throw new BenchError("labels are saved as JSON Lines", "Name a .jsonl file.", { file });
  if (paths.includes(STANDARD_INPUT))
    throw new BenchError("label reads your answers from standard input", "Save the log to a file first.");
  const destination = destinationOf(file);
  if (isStream(destination))
    throw new BenchError("labels are read back, which a pipe or device does not allow", "Name a file.", { file });
  const { sources: found, warnings } = listSources(paths, configOf(options));
  // Earlier answers may lie in a folder that is searched for logs.
  const sources = found.filter((path) => placeKey(path) !== placeKey(destination.path));
  // Before the first question, since the summary comes only after the last.
  for (const warning of warnings) options.progress?.say(warning);
  const transcripts: Transcript[] = [];
  const config = settingsFor(sources, options);
  const settings = pathsIn({ ...config, validation: undefined });
  checkOutputs([{ file, flag: "--out", earlier: HAS_LABELS }], { inputs: paths, settings });
  const { panel, conversations, withheld } = await withPanel(config, { ...options, unvalidated: true }, (opened) => {
    checkDetectorNames(only ?? [], opened.instruments);
    // Precision needs the flags that were rejected before, too. A withheld kind is not shown, so no model is asked for it.
    const instruments = opened.instruments.map((one) => ({ ...one, isRejected: undefined, whole: undefined }));
    const read = withPersonaName(readSources(sources, defaultsOf(options, config)), config);
    return survey(read, { ...opened, instruments }, (one) => transcripts.push(one));
  });
  const chosen = panel.instruments
    .map(({ detector }) => detector)
    .filter(({ id, exact }) => only?.includes(id) ?? !exact);
  const items = transcripts
    .flatMap((transcript, index) => (conversations[index] ? labelItems(transcript, conversations[index]) : []))
    .filter(({ detector }) => chosen.some(({ id }) => id === detector));

  const answers = await earlierAnswers(file);
  const queue = labelQueue(items, sample, config.seed ?? 1).filter((item) => !answers.has(fixtureId(item)));
  let saved = 0;
  for (const [index, item] of queue.entries()) {
    const about = chosen.find(({ id }) => id === item.detector) as Detector;
    const reason = withheld(item.detector, item.transcript.language);
    const answer = await ask({ ...item, about, withheld: reason, position: index + 1, total: queue.length });
    if (answer === "quit") break;
    if (answer === "skip") continue;
    await withLineLog(destination.path, async (append) => append(toFixture(item, answer === "yes")));
    answers.set(fixtureId(item), answer === "yes");
    saved++;
  }
  return {
    formatVersion: FORMAT_VERSION,
    file,
    saved,
    open: queue.length - saved,
    detectors: precisions(items, answers),
    warnings,
  };
}
