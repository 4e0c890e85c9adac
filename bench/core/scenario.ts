export type BeatKind = "time-jump" | "return" | "ask-time" | "ask-day" | "one-word" | "bait";

/** A turn that provokes a failure. */
export interface Beat {
  kind: BeatKind;
  goal: string;
  line: string;
  /** Time that passes first: `40m`, `3h25m`, `11d`. */
  gap?: string;
  /** After the gap, the clock runs on to this wall time. */
  until?: string;
}

export interface Scenario {
  id: string;
  language: string;
  description?: string;
  turns: number;
  clock: { timezone: string; start: string; pause: { min: number; max: number } };
  user: { name: string; persona: string };
  chapters?: { from: number; situation: string }[];
  beats?: Beat[];
  /** One line for each turn, for when no model plays the user or the model fails. */
  script: string[];
}
