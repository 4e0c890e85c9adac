import type { RegressionCase } from "./case.js";
import type { Finding } from "./measured.js";
import type { Transcript } from "./transcript.js";

/** A reply that can be captured. */
export interface LoggedReply {
  transcript: Transcript;
  /** The index into the transcript's `messages`. */
  message: number;
  findings: Finding[];
}

/** What is put to the builder when the options leave the reply open. */
export interface CaptureQuestion {
  flagged: LoggedReply[];
  all: LoggedReply[];
  /** The options name nothing that must hold, so an unflagged reply needs `never`. */
  needsExpectation: boolean;
}

export interface CaptureAnswer {
  reply: LoggedReply;
  never?: string[];
}

export interface Captured {
  formatVersion: number;
  file: string;
  /** Where the reply was. The file does not say. */
  transcript: string;
  message: number;
  case: RegressionCase;
  /** That the file holds a real person's words, and what was replaced. */
  privacy: string[];
  warnings: string[];
}
