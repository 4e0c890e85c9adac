import { BenchError } from "../core/errors.js";
import { slotsOf } from "../core/run.js";
import { BASELINE_FILE, writeBaselineFile } from "../store/baseline-file.js";
import { openRun, unfinishedIn } from "../store/stored-run.js";

/** Writes one compressed file of transcripts and inputs, which every command takes in place of the run. */
export function saveBaseline(
  path: string,
  file: string = "driftbench-baseline.json.gz",
): { file: string; conversations: number; bytes: number; warning?: string } {
  if (!BASELINE_FILE.test(file))
    throw new BenchError("a baseline is known by the ending .gz", "End the name with .json.gz.", { file });
  const stored = openRun(path);
  const slots = slotsOf(stored.manifest);
  if (slots.length === 0)
    throw new BenchError("this run holds no conversation to compare with", "Name a run of a suite.", { file: path });
  const unfinished = unfinishedIn({ ...stored, manifest: { ...stored.manifest, cases: undefined } }).length;
  if (unfinished > 0) {
    throw new BenchError(
      `${unfinished} of ${slots.length} conversations are unfinished`,
      "Resume the run first, with --full.",
      {
        file: path,
      },
    );
  }
  const warning = slots.some(({ scenario }) => scenario.fromLog)
    ? "This run replayed a log, so the file holds a real person's words."
    : undefined;
  return { file, conversations: slots.length, bytes: writeBaselineFile(file, stored), warning };
}
