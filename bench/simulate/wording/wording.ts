import type { Scenario } from "../../core/scenario.js";

/** All that the simulation says or recognises in one language. */
export interface Wording {
  weekdays: readonly string[];
  months: readonly string[];
  date(weekday: string, day: number, month: string, year: number): string;
  /** Added to the character's prompt. */
  instructions: { language: string; clock: string };
  userPrompt(user: Scenario["user"], character: string | undefined): string;
  opening: string;
  note(text: string): string;
  cues: {
    /** The user model read out its stage notes. */
    note: RegExp;
    assistant: RegExp;
    /** Before a name, by which a speaker claims it. */
    introduction: string;
    goodbye: RegExp;
    thanks: RegExp;
    asksTime: RegExp;
    asksDay: RegExp;
  };
}
