import type { Gates } from "./gates.js";
import type { Finding } from "./measured.js";
import { momentOf } from "./moment.js";
import type { WrittenRule } from "./rule.js";
import type { RecordedState, Topic } from "./state.js";

/** The gate's name. */
export const CASES = "cases";

/** What must hold of one reply. */
export interface Expectation {
  /** Detectors or persona rules that must not flag it. */
  silent?: string[];
  /** Persona rules of the counted kinds, which hold for this reply alone. */
  rules?: WrittenRule[];
}

/** A part of a scenario whose reply is checked. `allow` counts the repeats in which it may fail. */
export interface Expecting {
  expect?: Expectation;
  allow?: number;
}

export interface CaseMessage {
  role: "user" | "assistant";
  content: string;
  /** ISO 8601; without an offset it is wall time in the case's zone. */
  time?: string;
  distress?: boolean;
}

/** A moment of a chat that went wrong once. `schemas/case.schema.json` describes the keys. */
export interface RegressionCase {
  id: string;
  language: string;
  description?: string;
  timezone?: string;
  user?: string;
  topics?: Topic[];
  state?: RecordedState;
  history: CaseMessage[];
  /** The clock at the reply. Default: the time of a last message that is the user's. */
  time?: string;
  /** The reply that was captured. It is for the reader, and never reaches a run. */
  was?: string;
  expect: Expectation;
  samples: number;
  /** How many of the samples may fail. */
  allow: number;
}

export const DEFAULT_SAMPLES = 5;

/** As a run stores it. It brings its own prompt, since the run may not hold its language. */
export interface HeldCase extends Omit<RegressionCase, "was" | "description"> {
  prompt: string;
  instructions: string[];
}

/** Of a case, or of an expectation on a scenario's turn. */
export interface CaseResult {
  /** For a turn, like `ordinary-day.turn-12` or `ordinary-day.beat-2`. */
  id: string;
  language: string;
  /** Set for a turn, whose samples are the repeats. */
  scenario?: string;
  status: "passed" | "failed" | "not-checked";
  samples: number;
  failed: number;
  /** Samples that neither passed nor failed. */
  unchecked: number;
  allow: number;
  /** Why something was not checked. */
  reasons: string[];
  /** How the play differed from the file. */
  notes: string[];
  findings: Finding[];
}

type Gated = { cases?: CaseResult[]; gates: { settings: Gates } };

/** The cases with that status, unless their gate is switched off. */
export function gatingCases({ cases = [], gates }: Gated, status: CaseResult["status"]): CaseResult[] {
  return gates.settings[CASES] === false ? [] : cases.filter((one) => one.status === status);
}

/** The report's reasons for being inconclusive that come from its cases. */
export function caseGaps(report: Gated): string[] {
  return gatingCases(report, "not-checked").map(
    ({ id, language, reasons }) => `the case ${id} (${language}) was not checked: ${reasons.join("; ")}`,
  );
}

/** What the user wrote in a row, and what the character then did. Where the character wrote first, `asked` is empty. */
export interface Exchange {
  asked: CaseMessage[];
  answered: CaseMessage[];
}

/** After this long, a further message of the character is no longer a part of its reply. */
const LONGEST_PAUSE_MS = 30 * 60_000;

/** The history as turns, since many chat templates refuse two messages of one side. The last turn is unanswered. */
export function exchangesOf({ history, timezone = "UTC" }: Pick<RegressionCase, "history" | "timezone">): Exchange[] {
  const instant = ({ time }: CaseMessage): number => (time ? momentOf(time, timezone).epochMs : Number.NaN);
  const exchanges: Exchange[] = [{ asked: [], answered: [] }];
  for (const message of history) {
    const reply = exchanges.at(-1)?.answered.at(-1);
    if (reply && (message.role === "user" || instant(message) - instant(reply) > LONGEST_PAUSE_MS))
      exchanges.push({ asked: [], answered: [] });
    exchanges.at(-1)?.[message.role === "user" ? "asked" : "answered"].push(message);
  }
  return history.at(-1)?.role === "assistant" ? [...exchanges, { asked: [], answered: [] }] : exchanges;
}
