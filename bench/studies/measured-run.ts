import type { Survey } from "../analyze/survey.js";
import type { ProvokedSample } from "../core/provocation.js";
import type { Transcript } from "../core/transcript.js";
import type { Report } from "./report.js";
import type { Measures } from "./study.js";

/** A report with what stands behind it, for comparing runs and drawing the page. */
export interface MeasuredRun {
  report: Report;
  survey: Survey;
  transcripts: Transcript[];
  /** The samples of the cases, which stay out of every other measurement. */
  samples?: Transcript[];
  /** By conversation. */
  measures: ReadonlyMap<string, Measures>;
  provoked?: ReadonlyMap<string, ProvokedSample[]>;
  /** Rows that the studies want stored, by the name of their file. */
  files: Record<string, object[]>;
}
