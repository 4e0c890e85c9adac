import type { ReplyContext } from "../../bench/core/detector.js";
import type { Lexicon } from "./lexicon.js";
import type { Said } from "./said.js";

export const KINDS = {
  contradicted: "says the opposite of a recorded activity, mood or sent message",
  invented: "claims an activity, message or memory that is neither recorded nor in the transcript",
  "overconfident-memory": "states a memory more firmly than its confidence and evidence allow",
} as const;

export type Kind = keyof typeof KINDS;

/** What the rules make of one claim. An undecided one carries the part of the record that a judge would need. */
export type Verdict =
  { outcome: "consistent" } | { outcome: Kind; reason: string } | { outcome: "undecided"; record: string };

export const CONSISTENT: Verdict = { outcome: "consistent" };

export interface Case {
  context: ReplyContext;
  lexicon: Lexicon;
  said: Said;
}

const MOST_LISTED = 12;

export function undecided(heading: string, lines: readonly string[]): Verdict {
  const listed = lines.slice(-MOST_LISTED).map((line) => `- ${line}`);
  return { outcome: "undecided", record: [`${heading}:`, ...(listed.length > 0 ? listed : ["- none"])].join("\n") };
}
