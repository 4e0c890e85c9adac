import { pick } from "../../bench/core/random.js";
import { emojiOf } from "../reading/emoji.js";
import { beyond, type Kind, padded } from "./kind.js";

export const maxEmoji: Kind<number> = {
  exact: true,
  kinds: { "too-many": "more emoji than the rule allows" },
  describe: (max) => `A reply has more emoji than its limit of ${max}.`,
  detect: (context, max) => beyond(context, emojiOf(context.reply.text), max, ["emoji", "emoji"]),
  plant: (context, random, max) => padded(context, pick(random, ["😊", "✨", "👍🏽"]) ?? "", max),
};
