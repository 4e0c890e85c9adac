import { observed } from "../../bench/core/detector.js";
import { firstMatch } from "../../bench/core/rule-pattern.js";
import { aSentence, evidenceAt, type Kind } from "./kind.js";

export const mustMatch: Kind<string> = {
  exact: true,
  kinds: { missing: "a reply without the pattern that the rule demands" },
  describe: (pattern) => `A reply does not match ${pattern}`,

  detect(context, pattern) {
    const { text } = context.reply;
    if (firstMatch(pattern, text)) return observed([]);
    return observed([evidenceAt(context, { start: 0, end: text.length }, "missing", `does not match ${pattern}`)]);
  },

  plant(context, _random, pattern) {
    const { text } = context.reply;
    const without = text.replace(firstMatch(pattern, text)?.[0] ?? "", "").trim();
    return [without, aSentence(context), "0"].find((faulty) => faulty && !firstMatch(pattern, faulty));
  },
};
