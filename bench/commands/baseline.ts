import { isTaken } from "../core/destination.js";
import { BenchError } from "../core/errors.js";
import { slotsOf } from "../core/run.js";
import { writeOutput } from "../core/write-output.js";
import { BASELINE_FILE, baselineBytes } from "../store/baseline-file.js";
import { type FormerBaseline, keepFormerBaseline } from "../store/former-baseline.js";
import { openRun, unfinishedIn } from "../store/stored-run.js";
import { checkOutputs } from "./output-guard.js";

export interface SavedBaseline {
  file: string;
  conversations: number;
  bytes: number;
  warning?: string;
  /** What the file held before, if that was something else. */
  replaced?: FormerBaseline;
  /** The file held this run already. */
  unchanged?: true;
}

/** As gzip's two first bytes read. */
const PACKED = /^\p{Cc}\uFFFD/u;

/** Writes one compressed file of transcripts and inputs, which every command takes in place of the run. */
export function saveBaseline(path: string, file: string = "driftbench-baseline.json.gz"): SavedBaseline {
  if (!BASELINE_FILE.test(file))
    throw new BenchError("a baseline is known by the ending .gz", "End the name with .json.gz.", { file });
  checkOutputs([{ file, flag: "--out", earlier: PACKED }], { inputs: [path] });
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
  const bytes = baselineBytes(stored);
  const wasThere = isTaken(file);
  const replaced = wasThere ? keepFormerBaseline(file, bytes) : undefined;
  writeOutput(file, bytes);
  const unchanged = (wasThere && !replaced) || undefined;
  return { file, conversations: slots.length, bytes: bytes.length, warning, replaced, unchanged };
}
