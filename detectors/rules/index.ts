import { type Detector, notChecked } from "../../bench/core/detector.js";
import { kindOf, type RuleKind, type RuleValues, type WrittenRule } from "../../bench/core/rule.js";
import type { Kind } from "./kind.js";
import { never } from "./never.js";

const KINDS: { [Key in RuleKind]?: Kind<RuleValues[Key]> } = { never };

/** A checked rule as a detector under its id. Its one option, named after its kind, defaults to the rule's value. */
export function ruleDetector(rule: WrittenRule): Detector {
  const key = kindOf(rule);
  const { describe, detect, plant, languages = ["en", "de"], ...traits } = KINDS[key] as Kind<unknown>;
  const served = languages.filter((language) => language === (rule.language ?? language));
  return {
    id: rule.id,
    version: 1,
    description: describe(rule[key]),
    languages: served,
    kinds: traits.kinds,
    exact: traits.exact,
    options: { [key]: { description: "What the rule demands.", default: rule[key] } },
    detect: (context, options, answers) =>
      served.includes(context.language)
        ? detect(context, options[key] ?? rule[key], answers)
        : notChecked(`the rule does not hold in the language "${context.language}"`),
    plant: plant && ((context, random, options) => plant(context, random, options[key] ?? rule[key])),
  };
}
