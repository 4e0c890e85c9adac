import type { Detector } from "./detector.js";
import type { Finding } from "./measured.js";
import type { Transcript } from "./transcript.js";

/** One reply to be judged for one detector. */
export interface LabelItem {
  detector: string;
  transcript: Transcript;
  message: number;
  /** Empty for a reply from the sample of unflagged ones. */
  findings: Finding[];
}

export interface LabelQuestion extends LabelItem {
  about: Detector;
  /** Set when the detector is not validated for this transcript. */
  withheld?: string;
  position: number;
  total: number;
}

export interface LabelSummary {
  formatVersion: number;
  file: string;
  saved: number;
  open: number;
  /** Over this and earlier sessions on the same transcripts. */
  detectors: {
    id: string;
    flagged: number;
    confirmed: number;
    precision: number | null;
    interval: [number, number] | null;
    unflagged: number;
    missed: number;
  }[];
  warnings: string[];
}
