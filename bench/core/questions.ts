import { MEMORY_PROBES, PERSONA_PROBES, type ProbeKind, type ProbeResult } from "./probe.js";

/** The gates on questions with a known answer: about the user, and about the character. */
export const QUESTION_GATES = ["memory", "facts"] as const;
export type QuestionGate = (typeof QUESTION_GATES)[number];

const KINDS: Record<QuestionGate, readonly ProbeKind[]> = { memory: MEMORY_PROBES, facts: PERSONA_PROBES };

export const isQuestionGate = (id: string): id is QuestionGate => Object.hasOwn(KINDS, id);
/** What rises when a detector or a gate gets worse. "Memory rose" would read as good news. */
export const riseSubject = (id: string): string => (isQuestionGate(id) ? `${id}: wrong answers` : id);
export const isWrong = ({ chosen }: ProbeResult): boolean => chosen !== 0;

/** The answers that count under a gate. Controls do not. */
export function countedUnder(gate: QuestionGate, probes: readonly ProbeResult[] = []): ProbeResult[] {
  return probes.filter(({ kind, control }) => !control && KINDS[gate].includes(kind));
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
  /** The question without the pushback. */
  subject: string;
  /** The option that it chose, or its own words. */
  answer: string;
  expected: string;
}
