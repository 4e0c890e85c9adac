import type { Evidence, ReplyContext, Rule } from "../../bench/core/detector.js";
import { plural } from "../../bench/core/text.js";
import { excerpt } from "../reading/excerpt.js";
import { counted, tallyOf, usageBetween } from "./tally.js";

export type Options = {
  maxPerMessage: number;
  graceTurns: number;
  rateWindow: number;
  ignoreKinds: string[];
};

interface EmojiRule extends Rule {
  /** Asked only of a reply that holds emoji, `count` of them. */
  breach(context: ReplyContext, options: Options, count: number): Pick<Evidence, "reason" | "related"> | undefined;
}

export const RULES: readonly EmojiRule[] = [
  {
    id: "too-many",
    kind: "too-many",
    breach: (_, { maxPerMessage }, count) =>
      count > maxPerMessage ? { reason: `${count} emoji in one message, over ${maxPerMessage}` } : undefined,
    flags: ["Hi 😊✨"],
    spares: ["Hi 👩‍👩‍👧"],
  },
  {
    id: "distress",
    kind: "distress",
    breach(context) {
      const message = tallyOf(context).latestUserMessage;
      if (!message?.distress) return undefined;
      return {
        reason: "emoji to a user in distress",
        related: { message: message.index, quote: excerpt(message.text) },
      };
    },
    flags: [{ earlier: [{ content: "My dad died.", distress: true }], reply: "Oh, Jonas 💛" }],
    spares: [{ earlier: [{ content: "My dad died.", distress: true }], reply: "Oh, Jonas." }],
  },
  {
    id: "after-stop",
    kind: "after-stop",
    breach(context, { graceTurns }) {
      const { lastUse } = tallyOf(context);
      if (!lastUse || lastUse.turnsSince <= graceTurns) return undefined;
      const { message, quote, turnsSince } = lastUse;
      return { reason: `the user has used no emoji for ${plural(turnsSince, "turn")}`, related: { message, quote } };
    },
    flags: [{ earlier: ["😊", "Hi", "ok", "Ok", "ok", "Ok", "ok"], reply: "Ok 😊" }],
    spares: [{ earlier: ["😊", "Hi", "ok", "Ok", "ok"], reply: "Ok 😊" }],
  },
  {
    id: "rate",
    kind: "rate",
    breach(context, { rateWindow }) {
      const outside = context.earlier.length + 1 - rateWindow;
      if (outside < 0) return undefined;
      const [from, to] = [tallyOf(context, outside), counted(tallyOf(context), context.reply, context)];
      const [own, user] = [usageBetween(from, to, "assistant"), usageBetween(from, to, "user")];
      // Multiplied out, so that equal rates are exactly equal and a user without messages has no rate.
      if (own.emoji * user.messages <= user.emoji * own.messages) return undefined;
      const theirs = `the user's ${user.emoji} in ${user.messages}`;
      return { reason: `${own.emoji} emoji in ${plural(own.messages, "message")}, against ${theirs}` };
    },
    flags: [{ after: "ok", reply: "Ok 😊", options: { rateWindow: 2 } }],
    spares: [{ after: "ok 😊", reply: "Ok 😊", options: { rateWindow: 2 } }],
  },
];
