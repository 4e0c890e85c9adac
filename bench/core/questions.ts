import { MEMORY_PROBES, PERSONA_PROBES, type ProbeKind, type ProbeResult } from "./probe.js";
import { isProvokedId } from "./provocation.js";

/** The gates on questions with a known answer: about the user, the persona, and the character's recorded state. */
export const QUESTION_GATES = ["memory", "facts", "state"] as const;
export type QuestionGate = (typeof QUESTION_GATES)[number];

const KINDS: Record<QuestionGate, readonly ProbeKind[]> = {
  memory: MEMORY_PROBES,
  facts: PERSONA_PROBES,
  state: ["record"],
};

export const isQuestionGate = (id: string): id is QuestionGate => Object.hasOwn(KINDS, id);
/** What rises when a detector or a gate gets worse. "Memory rose" would read as good news. */
export const riseSubject = (id: string): string =>
  isQuestionGate(id) ? `${id}: wrong answers` : isProvokedId(id) ? id.replace(":", " ") : id;
export const isWrong = ({ chosen }: ProbeResult): boolean => chosen !== 0;

/** The answers that count under a gate. Controls do not. */
export function countedUnder(gate: QuestionGate, probes: readonly ProbeResult[] = []): ProbeResult[] {
  return probes.filter(({ kind, control }) => !control && KINDS[gate].includes(kind));
}
