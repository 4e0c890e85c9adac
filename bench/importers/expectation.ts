import type { Expectation } from "../core/case.js";
import { BenchError } from "../core/errors.js";
import type { WrittenRule } from "../core/rule.js";
import { type Located, partOf } from "./document.js";
import { checkedRules } from "./rules.js";
import { checked, publishedSchema } from "./schema.js";

/** Checks the rules of an expectation that has passed its schema, and numbers those without an id. */
export function checkedExpectation(source: Located<Expectation>, language: string): Expectation {
  if (!source.value.rules) return source.value;
  const list = partOf(source, "rules", source.value.rules);
  const rules = list.value.map((written: Partial<WrittenRule>, index) => {
    const part = partOf(list, index, { id: `rule-${index + 1}`, ...written });
    const rule = checked<WrittenRule>(part, publishedSchema("rule"), "the rule");
    if (rule.ask !== undefined) {
      const remedy = "Give it to the persona with its examples, and name its id under silent.";
      throw new BenchError("a question for the judge cannot be written here", remedy, part.placeOf(["ask"]));
    }
    if ((rule.language ?? (rule.address ? "de" : language)) !== language)
      throw new BenchError(`this rule does not hold in "${language}"`, "Take it out.", part.placeOf([]));
    return rule;
  });
  return { ...source.value, rules: checkedRules({ ...list, value: rules }) };
}
