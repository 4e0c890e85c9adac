import { type Detector, notChecked, type ReplyContext } from "../../bench/core/detector.js";
import { kindOf, type RuleKind, type RuleValues, type WrittenRule } from "../../bench/core/rule.js";
import { address } from "./address/index.js";
import { ask } from "./ask.js";
import type { Kind } from "./kind.js";
import { maxEmoji } from "./max-emoji.js";
import { maxParagraphs } from "./max-paragraphs.js";
import { maxSentences } from "./max-sentences.js";
import { mustMatch } from "./must-match.js";
import { mustNotMatch } from "./must-not-match.js";
import { never } from "./never.js";
import { words } from "./words.js";

const KINDS: { [Key in RuleKind]: Kind<RuleValues[Key]> } = {
  never,
  maxSentences,
  maxParagraphs,
  words,
  maxEmoji,
  address,
  mustMatch,
  mustNotMatch,
  ask,
};

/** The character was free to write nothing, or only called a tool. */
function isSilence({ reply }: ReplyContext): boolean {
  return reply.text === "" && (reply.kind === "outreach" || reply.removed.some(({ kind }) => kind === "tool-call"));
}

/** A kind without a value, which each of its fixtures gives as an option. */
export function kindDetector(key: RuleKind): Detector {
  const { detect, plant, needs, kinds, exact, uses, languages = ["en", "de"] } = KINDS[key] as Kind<unknown>;
  return {
    id: key,
    version: 1,
    description: `Rules of the kind ${key}.`,
    languages,
    kinds,
    exact,
    uses,
    options: { [key]: { description: "What the rule demands.", default: undefined } },
    needs: needs && ((context, options) => (isSilence(context) ? {} : needs(context, options[key]))),
    detect: (context, options, answers) =>
      isSilence(context) ? notChecked("the character wrote nothing") : detect(context, options[key], answers),
    plant: plant && ((context, random, options) => plant(context, random, options[key])),
  };
}

/** A checked rule as a detector under its id. Its one option, named after its kind, defaults to the rule's value. */
export function ruleDetector(rule: WrittenRule): Detector {
  const key = kindOf(rule);
  const kind = kindDetector(key);
  const languages = kind.languages.filter((language) => language === (rule.language ?? language));
  return {
    ...kind,
    id: rule.id,
    description: (KINDS[key] as Kind<unknown>).describe(rule[key]),
    languages,
    options: { [key]: { description: "What the rule demands.", default: rule[key] } },
    detect: (context, options, answers) =>
      languages.includes(context.language)
        ? kind.detect(context, { [key]: rule[key], ...options }, answers)
        : notChecked(`the rule does not hold in the language "${context.language}"`),
  };
}
