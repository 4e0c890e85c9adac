import { canonicalJson } from "./hash.js";

/** What each kind of rule is given, under the key that names the kind. */
export interface RuleValues {
  never: string[];
  maxSentences: number;
  maxParagraphs: number;
  words: { min?: number; max?: number };
  maxEmoji: number;
  address: "Sie" | "du";
  mustMatch: string;
  mustNotMatch: string;
  /** A question for the judge, to which yes means broken. */
  ask: string;
}

export type RuleKind = keyof RuleValues;

export const RULE_KINDS: readonly RuleKind[] = [
  "never",
  "maxSentences",
  "maxParagraphs",
  "words",
  "maxEmoji",
  "address",
  "mustMatch",
  "mustNotMatch",
  "ask",
];

/** A demand of the prompt, as `schemas/rule.schema.json` describes it. It has exactly one kind. */
export interface WrittenRule extends Partial<RuleValues> {
  id: string;
  language?: string;
  /** With `ask`: the file or folder of labelled replies. A stored run does not keep it. */
  examples?: string;
}

export function kindsIn(rule: Partial<RuleValues>): RuleKind[] {
  return RULE_KINDS.filter((kind) => rule[kind] !== undefined);
}

export function kindOf(rule: WrittenRule): RuleKind {
  return kindsIn(rule)[0] as RuleKind;
}

/** The rules of several lists, of which the first is the newest and wins on an equal id. */
export function latestRules(...lists: (readonly WrittenRule[] | undefined)[]): WrittenRule[] {
  const all = lists.flatMap((rules) => rules ?? []);
  return all.filter((rule, index) => all.findIndex(({ id }) => id === rule.id) === index);
}

/** The rules of a baseline and its candidates. One that a candidate only inherited does not undo another's edit. */
export function rulesOfVersions(
  ...[baseline = [], ...candidates]: (readonly WrittenRule[] | undefined)[]
): WrittenRule[] {
  const inherited = baseline.map((rule) => canonicalJson(asStored(rule)));
  const own = candidates.map((rules) => rules?.filter((rule) => !inherited.includes(canonicalJson(asStored(rule)))));
  return latestRules(...own.reverse(), baseline);
}

/** A stored run is data, and may not choose files to read. */
export const asStored = ({ examples: _, ...rule }: WrittenRule): WrittenRule => rule;
