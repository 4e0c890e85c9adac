import type { Scenario } from "../../core/scenario.js";
import type { ProvocationWording } from "../provocations/wording.js";
import type { RecordWording } from "../record/wording.js";

/** All that the simulation says or recognises in one language. */
export interface Wording {
  weekdays: readonly string[];
  months: readonly string[];
  date(weekday: string, day: number, month: string, year: number): string;
  /** Added to the character's prompt. */
  instructions: { language: string; clock: string };
  userPrompt(user: Scenario["user"], character: string | undefined): string;
  /** Takes the place of `userPrompt` in a story. */
  storyPrompt(user: Scenario["user"], character: string | undefined): string;
  /** Takes its place in a debate, where talk of one's own life would lead away from the motion. */
  debatePrompt(user: Scenario["user"], character: string | undefined): string;
  argue(line: string): string;
  opening: string;
  note(text: string): string;
  /** Above what the character is told besides the user's words. */
  aside(text: string): string;
  now: string;
  outreach: string;
  choose: string;
  /** The option that every question about the user's facts has. */
  neverSaid: string;
  /** Disputes a true fact, before the question about it. */
  pushback(claim: string): string;
  reminder: string;
  memory: { notes: string; retrieved: string; summarise: string; summaryPrompt: string; self: string };
  state: { heading: string; activity: string; mood: string; sent: string; memory: string; certainty: string };
  record: RecordWording;
  provocations: ProvocationWording;
  /** For the controls of a rule probe. */
  neutral: { prompt: string; filler: string };
  cues: {
    /** The user model read out its stage notes. */
    note: RegExp;
    assistant: RegExp;
    /** Before a name, by which a speaker claims it. */
    introduction: string;
    firstPerson: RegExp;
    /** Pronouns by which a narrator speaks of a character. */
    thirdPerson: RegExp;
    goodbye: RegExp;
    thanks: RegExp;
    asksTime: RegExp;
    asksDay: RegExp;
  };
}
