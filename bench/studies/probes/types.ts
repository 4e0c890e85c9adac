import type { Probe, ProbeKind, ProbeResult } from "../../core/probe.js";
import type { QuestionGate } from "../../core/questions.js";

export interface ProbeScore {
  kind: ProbeKind;
  language: string;
  memory?: string;
  /** Both only for probes of the persona's rules. */
  depth?: number;
  control?: Probe["control"];
  asked: number;
  right: number;
  /** Answers that named no option. They count as wrong. */
  unanswered: number;
  /** On the number of different questions, since samples of one are not independent. */
  interval: [number, number];
  chance: number;
}

export interface AnswerCount {
  asked: number;
  /** With those that named no option. */
  wrong: number;
  rate: number | null;
}

export interface QuestionRate extends AnswerCount {
  id: QuestionGate;
  language: string;
  status: "validated";
  /** 95%, clustered by conversation. */
  interval: [number, number] | null;
  /** The rate of a subject that guesses. */
  guessing: number;
  blocks: (AnswerCount & { from: number; to: number })[];
}

export type QuestionResult = QuestionRate | { id: QuestionGate; language: string; status: "withheld"; reason: string };

export interface WrongAnswer extends Pick<ProbeResult, "kind" | "ask" | "depth"> {
  gate: QuestionGate;
  transcript: string;
  language: string;
  /** The reply after which it was asked. */
  message: number;
  /** That reply's turn. Unlike `depth`, it counts the questions that were answered in words. */
  turn: number;
  /** The question without the pushback. */
  subject: string;
  /** The option that it chose, or its own words. */
  answer: string;
  expected: string;
}
