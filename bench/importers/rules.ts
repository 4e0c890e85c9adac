import { dirname, resolve } from "node:path";
import { groupBy } from "../core/collections.js";
import { BenchError, messageOf, type Place } from "../core/errors.js";
import { canonicalJson } from "../core/hash.js";
import { kindsIn, RULE_KINDS, type WrittenRule } from "../core/rule.js";
import { firstMatch } from "../core/rule-pattern.js";
import { type Located, partOf } from "./document.js";

type Fault = [key: keyof WrittenRule, cause: string, remedy: string];

const places = new WeakMap<WrittenRule, () => Place>();

/** Where a checked rule was written, for errors that are found later. */
export const placeOfRule = (rule: WrittenRule): Place | undefined => places.get(rule)?.();

function patternFault(key: "mustMatch" | "mustNotMatch", source: string): Fault | undefined {
  try {
    if (!firstMatch(source, "")) return undefined;
    return [key, "has a pattern that matches the empty text", "Make it ask for at least one character."];
  } catch (error) {
    return [key, `has a bad pattern (${messageOf(error)})`, "Correct it, or list plain text under never."];
  }
}

function faultOf(rule: WrittenRule): Fault | undefined {
  const [kind, second] = kindsIn(rule);
  const { min = 0, max = Infinity } = rule.words ?? {};
  if (!kind) return ["id", "demands nothing", `Add one of ${RULE_KINDS.join(", ")}.`];
  if (second) return [second, `has both ${kind} and ${second}`, "Make two rules of it."];
  if (min > max) return ["words", `has a min of ${min} above its max of ${max}`, "Swap them."];
  if (rule.words && min === 0 && max === Infinity) return ["words", "allows any length", "Raise min, or add max."];
  if (rule.examples && kind !== "ask") return ["examples", "has examples but no ask", "Take them out."];
  if (rule.address && rule.language === "en") return ["language", "asks for du or Sie in English", "Take it out."];
  return kind === "mustMatch" || kind === "mustNotMatch" ? patternFault(kind, rule[kind] ?? "") : undefined;
}

/** Checks what the schema cannot, in a list that has passed it. `examples` becomes a full path. */
export function checkedRules({ value: rules, placeOf }: Located<readonly WrittenRule[]>): WrittenRule[] {
  return rules.map((rule, index) => {
    const isSecond = rules.findIndex(({ id }) => id === rule.id) < index;
    const fault: Fault | undefined = isSecond ? ["id", "is there twice", "Give each its own id."] : faultOf(rule);
    if (fault) throw new BenchError(`the rule "${rule.id}" ${fault[1]}`, fault[2], placeOf([index, fault[0]]));
    const own = rule.examples ? { ...rule, examples: resolve(dirname(placeOf([index]).file), rule.examples) } : rule;
    places.set(own, () => placeOf([index]));
    return own;
  });
}

/** The checked rules under a document's key `rules`. */
export function rulesOf(source: Located, rules: readonly WrittenRule[] | undefined): WrittenRule[] | undefined {
  return rules && checkedRules(partOf(source, "rules", rules));
}

/** Each language's own file holds rules for that language. One that stands in every file alike holds in all. */
export function acrossLanguages(files: readonly [language: string, rules: WrittenRule[]][]): WrittenRule[] {
  const all = files.flatMap(([language, rules]) => rules.map((rule) => ({ rule, language })));
  return [...groupBy(all, ({ rule }) => rule.id).values()].flatMap(([first, second]) => {
    if (!first) return [];
    if (!second) return Object.assign(first.rule, { language: first.rule.language ?? first.language });
    if (canonicalJson(first.rule) === canonicalJson(second.rule)) return first.rule;
    const cause = `the rule "${first.rule.id}" differs from its namesake for "${first.language}"`;
    throw new BenchError(cause, "Give each its own id.", placeOfRule(second.rule));
  });
}
