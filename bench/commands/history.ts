import { buildReport } from "../analyze/build-report.js";
import { earlyIn } from "../analyze/early.js";
import { countOf, rateOf } from "../analyze/rates.js";
import { concurrencyWarnings, speedOf } from "../analyze/speed.js";
import { type Panel, survey } from "../analyze/survey.js";
import { suspects } from "../compare/pseudo-drift.js";
import { playsCasesAlone } from "../core/case-slots.js";
import { BenchError } from "../core/errors.js";
import type { History, HistoryEntry } from "../core/history.js";
import type { MeasuredConversation } from "../core/measured.js";
import type { DetectorResult, Rate } from "../core/report.js";
import { FORMAT_VERSION } from "../core/version.js";
import { writeOutput } from "../core/write-output.js";
import type { LoadedConfig } from "../importers/config.js";
import { listFiles } from "../importers/list-files.js";
import { storedShelf } from "../reuse/shelves.js";
import { pooledMeanInterval } from "../stats/intervals.js";
import { mean } from "../stats/summary.js";
import { BASELINE_FILE } from "../store/baseline-file.js";
import { shownRunPath } from "../store/bot-url.js";
import { isRunFolder } from "../store/run-folder.js";
import { openRun, type StoredRun } from "../store/stored-run.js";
import { withPanel } from "./lab.js";
import type { CommonOptions, OutputOptions } from "./options.js";
import { withReportFiles } from "./report-files.js";
import { withRules } from "./rules-in-force.js";

export interface HistoryOptions extends CommonOptions, Pick<OutputOptions, "html"> {}

/** Over the languages that it serves. Nothing if it is withheld in any. */
function rateIn(
  conversations: readonly MeasuredConversation[],
  results: readonly DetectorResult[],
  id: string,
): Rate | undefined {
  const own = results.filter((result) => result.id === id);
  if (own.some(({ status }) => status === "withheld")) return undefined;
  const served = conversations.filter(({ language }) => own.some((result) => result.language === language));
  return rateOf(served.map((conversation) => countOf(conversation, id)));
}

async function measureHistory(folder: string, options: CommonOptions, config: LoadedConfig): Promise<History> {
  const warnings: string[] = [];
  const skip = (error: unknown): [] => {
    if (!(error instanceof BenchError)) throw error;
    warnings.push(`Left out: ${error.message}`);
    return [];
  };
  const opened = listFiles(folder, BASELINE_FILE, isRunFolder).flatMap((path): StoredRun | [] => {
    try {
      const stored = openRun(path);
      return playsCasesAlone(stored.manifest) ? [] : stored;
    } catch (error) {
      return skip(error);
    }
  });
  if (opened.length === 0)
    throw new BenchError("no run is stored here", "Name the folder that holds your runs.", { file: folder });
  opened.sort((a, b) => (a.manifest.startedAt < b.manifest.startedAt ? -1 : 1));

  const entryOf = async (panel: Panel, stored: StoredRun, previous: StoredRun | undefined): Promise<HistoryEntry[]> => {
    const surveyed = await survey(stored.transcripts(), panel, undefined, storedShelf);
    const report = buildReport(surveyed);
    const { startedAt, suite, inputs } = stored.manifest;
    const path = shownRunPath(stored.path, stored.manifest);
    const early = earlyIn(stored);
    if (early)
      warnings.push(
        `${path} holds only ${early.turns} of ${early.plannedTurns} turns, so its rates lean on shallow ones.`,
      );
    const rates = panel.instruments.map(({ detector: { id } }) => ({
      id,
      ...rateIn(surveyed.conversations, report.detectors, id),
    }));
    return [
      {
        path,
        startedAt,
        suite,
        model: inputs.model.name,
        conversations: report.conversations.length,
        rates: Object.fromEntries(rates.map(({ id, rate = null }) => [id, rate])),
        intervals: Object.fromEntries(rates.map(({ id, interval = null }) => [id, interval])),
        words: mean(surveyed.conversations.flatMap(({ words }) => words)),
        wordsInterval: pooledMeanInterval(surveyed.conversations.map(({ words }) => words)),
        speed: speedOf(stored),
        variety: mean(surveyed.conversations.map(({ variety }) => variety)),
        changedInputs: previous ? suspects(previous.manifest.inputs, inputs).map(({ input }) => input) : [],
      },
    ];
  };
  const runs: HistoryEntry[] = [];
  const newestFirst = opened.map(({ manifest }) => manifest).reverse();
  await withPanel(withRules(config, newestFirst, Boolean(options.persona)), options, async (panel) => {
    for (const [index, stored] of opened.entries())
      runs.push(...(await entryOf(panel, stored, opened[index - 1]).catch(skip)));
  });
  warnings.push(...concurrencyWarnings(runs.map(({ speed }, index) => ({ name: `#${index + 1}`, speed }))));
  return { formatVersion: FORMAT_VERSION, runs, warnings };
}

/** The runs under a folder, oldest first, all measured with today's detectors. With `html`, it draws them. */
export function history(folder: string = "runs", options: HistoryOptions = {}): Promise<History> {
  const { html } = options;
  return withReportFiles(options, { paths: [folder] }, async (config) => {
    const measured = await measureHistory(folder, options, config);
    if (!html) return measured;
    const [{ renderSidesPage }, { historyView }] = await Promise.all([
      import("../../reports/html/page.js"),
      import("../../reports/sections/history.js"),
    ]);
    writeOutput(html, renderSidesPage(historyView(measured), []));
    return { ...measured, files: [html] };
  });
}
