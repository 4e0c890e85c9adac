import type { Moment } from "./moment.js";

export interface Topic {
  name: string;
  aliases?: string[];
  importance?: "light" | "meaningful" | "emotional";
}

/** What the product has on record about its character. In a file, times are ISO 8601; detectors get moments. */
export interface RecordedState<Time = string> {
  /** An entry without `to` lasts until the next one starts. */
  activities?: { from: Time; to?: Time; what: string; aliases?: string[] }[];
  moods?: { from: Time; to?: Time; mood: string }[];
  /** Messages that the character sent outside this transcript. */
  sent?: { time: Time; text: string }[];
  /** `evidence` lists the pieces, or counts them. */
  memories?: { fact: string; confidence: number; evidence?: string[] | number }[];
}

/** A memory is a fact above one confidence, given its evidence, and may be said with a hedge from another. */
export const MEMORY_LIMITS = { assertAbove: 0.85, minimumEvidence: 2, hedgeFrom: 0.6 } as const;

export function placedInTime(state: RecordedState, moment: (time: string) => Moment): RecordedState<Moment> {
  const span = ({ from, to }: { from: string; to?: string }): { from: Moment; to: Moment | undefined } => ({
    from: moment(from),
    to: to === undefined ? undefined : moment(to),
  });
  return {
    activities: state.activities?.map((entry) => ({ ...entry, ...span(entry) })),
    moods: state.moods?.map((entry) => ({ ...entry, ...span(entry) })),
    sent: state.sent?.map((entry) => ({ ...entry, time: moment(entry.time) })),
    memories: state.memories,
  };
}
