import { observed } from "../../bench/core/detector.js";
import { pick } from "../../bench/core/random.js";
import { firstMatch, rulePattern } from "../../bench/core/rule-pattern.js";
import { evidenceAt, type Kind } from "./kind.js";
import { sampleOf } from "./pattern-sample.js";

export const mustNotMatch: Kind<string> = {
  exact: true,
  kinds: { matched: "a reply with the pattern that the rule forbids" },
  describe: (pattern) => `A reply matches ${pattern}`,

  detect(context, pattern) {
    const found = firstMatch(pattern, context.reply.text);
    if (!found) return observed([]);
    // A match may be empty or blank, as that of a look-ahead is. The text after it is the evidence then.
    const start = found.index + Math.max(0, context.reply.text.slice(found.index).search(/\S/));
    const end = found[0].trim() ? found.index + found[0].length : context.reply.text.length;
    return observed([evidenceAt(context, { start: start < end ? start : 0, end }, "matched", `matches ${pattern}`)]);
  },

  plant({ reply }, random, pattern) {
    const sample = sampleOf(rulePattern(pattern).source, random);
    const places = [`${reply.text}\n${sample} la`, `${reply.text}\n${sample}`, `${sample} ${reply.text}`, sample];
    return pick(
      random,
      places.filter((text) => firstMatch(pattern, text.trim())),
    );
  },
};
