import type { EmbeddedAnswer } from "../core/identity.js";
import type { Report } from "../core/report.js";
import type { Transcript } from "../core/transcript.js";
import type { Survey } from "./survey.js";

/** A report with what stands behind it, for comparing runs and drawing the page. */
export interface MeasuredRun {
  report: Report;
  survey: Survey;
  transcripts: Transcript[];
  /** The samples of the cases, which stay out of every other measurement. */
  samples?: Transcript[];
  /** Of the identity probes. */
  answers?: EmbeddedAnswer[];
}
