import { dirname, resolve } from "node:path";
import { BenchError, messageOf } from "../core/errors.js";
import { kindsIn, RULE_KINDS, rulePattern, type WrittenRule } from "../core/rule.js";
import type { Located } from "./document.js";

type Fault = [key: keyof WrittenRule, cause: string, remedy: string];

function patternFault(key: "mustMatch" | "mustNotMatch", source: string): Fault | undefined {
  try {
    if (!rulePattern(source).test("")) return undefined;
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
    return rule.examples ? { ...rule, examples: resolve(dirname(placeOf([index]).file), rule.examples) } : rule;
  });
}
