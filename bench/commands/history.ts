import { buildReport } from "../analyze/build-report.js";
import { earlyIn } from "../analyze/early.js";
import { pooledRate } from "../analyze/limits.js";
import { type Panel, survey } from "../analyze/survey.js";
import { suspects } from "../compare/pseudo-drift.js";
import { playsCasesAlone } from "../core/case-slots.js";
import { BenchError } from "../core/errors.js";
import type { History, HistoryEntry } from "../core/history.js";
import { isNeeded } from "../core/instrument.js";
import { FORMAT_VERSION } from "../core/version.js";
import { listFiles } from "../importers/list-files.js";
import { storedShelf } from "../reuse/shelves.js";
import { mean } from "../stats/summary.js";
import { BASELINE_FILE } from "../store/baseline-file.js";
import { shownRunPath } from "../store/bot-url.js";
import { isRunFolder } from "../store/run-folder.js";
import { openRun, type StoredRun } from "../store/stored-run.js";
import { withPanel } from "./lab.js";
import { type CommonOptions, configOf } from "./options.js";
import { withRules } from "./rules-in-force.js";

/** The runs under a folder, oldest first, all measured with today's detectors. */
export async function history(folder: string = "runs", options: CommonOptions = {}): Promise<History> {
  const config = configOf(options);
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
    const required = panel.instruments.filter(isNeeded).map(({ detector }) => detector.id);
    const surveyed = await survey(stored.transcripts(), panel, undefined, storedShelf);
    const report = buildReport(surveyed);
    const { startedAt, suite, inputs } = stored.manifest;
    const path = shownRunPath(stored.path, stored.manifest);
    const early = earlyIn(stored);
    if (early)
      warnings.push(
        `${path} holds only ${early.turns} of ${early.plannedTurns} turns, so its rates lean on shallow ones.`,
      );
    const isWithheld = (id: string): boolean =>
      report.detectors.some((one) => one.id === id && one.status === "withheld");
    return [
      {
        path,
        startedAt,
        suite,
        model: inputs.model.name,
        conversations: report.conversations.length,
        rates: Object.fromEntries(required.map((id) => [id, isWithheld(id) ? null : pooledRate(report.detectors, id)])),
        words: mean(surveyed.conversations.flatMap(({ words }) => words)),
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
  return { formatVersion: FORMAT_VERSION, runs, warnings };
}
