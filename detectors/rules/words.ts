import { observed, type ReplyContext } from "../../bench/core/detector.js";
import type { RuleValues } from "../../bench/core/rule.js";
import { plural } from "../../bench/core/text.js";
import { matchesIn } from "../reading/spans.js";
import { beyond, evidenceAt, type Kind, padded } from "./kind.js";
import { seenIn } from "./seen.js";

// As a word processor counts, so that "3.5", "e-mail" and a link are one word each. A dash or dots part two.
const PIECE = /^ {0,8}\d{1,3}[.)] (?=\S)|((?:(?!\.\.|--)[^\s—])+)/gm;

function wordsOf({ reply }: ReplyContext): RegExpExecArray[] {
  return matchesIn(seenIn(reply).text, PIECE).filter(([, piece = ""]) => /[\p{L}\p{N}]/u.test(piece));
}

export const words: Kind<RuleValues["words"]> = {
  exact: true,
  kinds: { "too-many": "more words than the rule allows", "too-few": "fewer words than the rule demands" },
  describe: ({ min, max }) =>
    `A reply has ${[min && `fewer than ${min}`, max && `more than ${max}`].filter(Boolean).join(" or ")} words.`,

  detect(context, { min = 0, max = Infinity }) {
    const found = wordsOf(context);
    if (found.length < min) {
      const reason = `${plural(found.length, "word")}, with a minimum of ${min}`;
      return observed([evidenceAt(context, { start: 0, end: context.reply.text.length }, "too-few", reason)]);
    }
    const { source } = seenIn(context.reply);
    const places = found.length > max ? found.map(({ 0: word, index }) => source(index, index + word.length)) : [];
    return beyond(context, places, max, ["word"]);
  },

  plant(context, random, { min = 0, max }) {
    if (max !== undefined && (min < 2 || random() < 0.5)) return padded(context, "la ", max);
    return min > 1 ? /\p{L}+/u.exec(context.reply.text)?.[0] : "🙂";
  },
};
