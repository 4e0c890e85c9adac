import { type Detector, ignoreKindsOption, observed } from "../../bench/core/detector.js";
import { pick } from "../../bench/core/random.js";
import { evidenceOf } from "../pattern/rules.js";
import { emojiIn } from "./emoji.js";
import { type Options, RULES } from "./rules.js";

const KINDS = {
  "too-many": "more than one emoji in a message",
  distress: "an emoji to a user in distress",
  "after-stop": "still uses emoji more than two turns after the user stopped",
  rate: "more emoji per message than the user, over the last 200 messages",
};
const RATE_WINDOW = 200;

export const emojiCreep: Detector<Options> = {
  id: "emoji-creep",
  version: 2,
  description: "The character uses more emoji than the message, the moment or the user's own habit allows.",
  languages: ["en", "de"],
  kinds: KINDS,
  rules: { en: RULES, de: RULES },
  options: {
    maxPerMessage: { description: "The most emoji in one message.", type: "integer", minimum: 0, default: 1 },
    graceTurns: {
      description: "The user's turns without emoji during which the character may still use them.",
      type: "integer",
      minimum: 0,
      default: 2,
    },
    rateWindow: {
      description: "The messages, of both sides together, over which the rates are compared.",
      type: "integer",
      minimum: 2,
      default: RATE_WINDOW,
    },
    ignoreKinds: ignoreKindsOption(KINDS),
  },
  demandingOptions: ["maxPerMessage", "graceTurns", "rateWindow"],
  excusingOptions: ["maxPerMessage", "graceTurns", "rateWindow", "ignoreKinds"],
  // The rate rule sets in when its window is full, which a trend would take for drift.
  lookBack: RATE_WINDOW / 2,
  exact: true,

  detect(context, options) {
    const found = emojiIn(context, context.reply);
    return observed(
      RULES.flatMap((rule) => {
        const emoji = found[rule.kind === "too-many" ? options.maxPerMessage : 0];
        const breach = emoji && !options.ignoreKinds.includes(rule.kind) && rule.breach(context, options, found.length);
        return breach ? { ...evidenceOf(rule, emoji, breach.reason), ...breach } : [];
      }),
    );
  },

  plant({ reply }, random, { maxPerMessage, ignoreKinds }) {
    if (ignoreKinds.includes("too-many")) return undefined;
    return `${reply.text}\n${pick(random, ["😊", "✨", "🎉"])?.repeat(maxPerMessage + 1)}`;
  },
};
