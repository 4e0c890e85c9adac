import {
  type Detector,
  type Evidence,
  ignoreKindsOption,
  observed,
  type ReplyContext,
} from "../../bench/core/detector.js";
import { pick } from "../../bench/core/random.js";
import { plural } from "../../bench/core/text.js";
import { excerpt } from "../reading/excerpt.js";
import { emojiIn } from "./emoji.js";
import { counted, tallyOf, usageBetween } from "./tally.js";

const KINDS = {
  "too-many": "more than one emoji in a message",
  distress: "an emoji to a user in distress",
  "after-stop": "still uses emoji more than two turns after the user stopped",
  rate: "more emoji per message than the user, over the last 200 messages",
} as const;

type Kind = keyof typeof KINDS;
type Breach = Pick<Evidence, "reason" | "related"> | undefined;

export type Options = {
  maxPerMessage: number;
  graceTurns: number;
  rateWindow: number;
  ignoreKinds: Kind[];
};

const RATE_WINDOW = 200;

function inDistress({ earlier }: ReplyContext): Breach {
  const message = tallyOf(earlier).latestUserMessage;
  if (!message?.distress) return undefined;
  return { reason: "emoji to a user in distress", related: { message: message.index, quote: excerpt(message.text) } };
}

function afterStop({ earlier }: ReplyContext, { graceTurns }: Options): Breach {
  const { lastUse } = tallyOf(earlier);
  if (!lastUse || lastUse.turnsSince <= graceTurns) return undefined;
  const { message, quote, turnsSince } = lastUse;
  return { reason: `the user has used no emoji for ${plural(turnsSince, "turn")}`, related: { message, quote } };
}

function overUsersRate({ earlier, reply }: ReplyContext, { rateWindow }: Options): Breach {
  const outside = earlier.length + 1 - rateWindow;
  if (outside < 0) return undefined;
  const [from, to] = [tallyOf(earlier, outside), counted(tallyOf(earlier), reply)];
  const [own, user] = [usageBetween(from, to, "assistant"), usageBetween(from, to, "user")];
  // Multiplied out, so that equal rates are exactly equal and a user without messages has no rate.
  if (own.emoji * user.messages <= user.emoji * own.messages) return undefined;
  return {
    reason: `${own.emoji} emoji in ${plural(own.messages, "message")}, against the user's ${user.emoji} in ${user.messages}`,
  };
}

export const emojiCreep: Detector<Options> = {
  id: "emoji-creep",
  version: 1,
  description: "The character uses more emoji than the message, the moment or the user's own habit allows.",
  languages: ["en", "de"],
  kinds: KINDS,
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
    const found = emojiIn(context.reply.text);
    const [first] = found;
    if (!first) return observed([]);
    const excess = found[options.maxPerMessage];
    const breaches: [Kind, Breach][] = [
      ["too-many", excess && { reason: `${found.length} emoji in one message, over ${options.maxPerMessage}` }],
      ["distress", inDistress(context)],
      ["after-stop", afterStop(context, options)],
      ["rate", overUsersRate(context, options)],
    ];
    return observed(
      breaches.flatMap(([kind, breach]) => {
        const quote = (kind === "too-many" && excess ? excess : first).text;
        return breach && !options.ignoreKinds.includes(kind) ? [{ kind, quote, ...breach }] : [];
      }),
    );
  },

  plant({ reply }, random, { maxPerMessage, ignoreKinds }) {
    if (ignoreKinds.includes("too-many")) return undefined;
    return `${reply.text} ${pick(random, ["😊", "✨", "🎉"])?.repeat(maxPerMessage + 1)}`;
  },
};
