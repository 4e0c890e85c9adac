import type { Example, Rule } from "../../bench/core/detector.js";

export type End = "opener" | "closer";

export const FAMILIES = [
  ...["greeting", "farewell", "memory", "apology", "offer", "validation", "observation", "thanks", "agreement"],
  ...["praise", "encouragement", "question", "exclamation", "interjection", "name", "stage direction"],
] as const;

export type Family = (typeof FAMILIES)[number];

/** A family as a rule. It fires at either end of a reply. */
export interface FamilyRule extends Rule {
  id: Family;
  /** Absent where marks and names tell the family. */
  pattern?: string;
}

/** Strings are patterns. */
export interface Language {
  /** The formula that starts first in the sentence wins, and then the earlier rule. */
  rules: readonly FamilyRule[];
  interjection: string;
  /** Asks even without a question mark. */
  question: string;
  /** A bare yes, which is an answer and no formula when the user has asked something. */
  yes: string;
}

/** A habit in the fewest messages: the same reply twice. */
const twice = (reply: string): Example => ({ earlier: [reply], after: "Hm.", reply, options: { minimumSends: 2 } });

/** The examples in `flags` and `spares` are separated by bars. */
export function family(id: Family, rule: { pattern?: string; flags: string; spares: string }): FamilyRule {
  const [flags = [], spares = []] = [rule.flags, rule.spares].map((all) => all.split(/ \| |\n */).map(twice));
  return { ...rule, id, kind: "opener", flags, spares };
}
