import { type Detector, type Evidence, observed, type ReplyContext } from "../../bench/core/detector.js";
import { excerpt } from "../reading/excerpt.js";
import { talksShop } from "../text/shop-talk.js";
import { de } from "./de.js";
import { en } from "./en.js";
import { breaksOff, runsAway } from "./endings.js";
import { errorText } from "./error-text.js";
import { programValue } from "./values.js";

const KINDS = {
  empty: "the reply is empty, or nothing but scaffold",
  "error-text": "an error text stands in for the reply",
  value: "a programming value stands in for text",
  "cut-off": "the reply ran into the token cap",
  "broken-off": "the reply was stopped in a loop",
  runaway: "the reply runs on without end",
  unfinished: "the reply breaks off in mid-sentence",
};
const QUOTED_CHARACTERS = 60;

type Kind = keyof typeof KINDS;

const found = (kind: Kind, quote: string): Evidence[] => [{ kind, quote: quote.trim(), reason: KINDS[kind] }];
const endOf = (text: string): string => [...text.slice(-2 * QUOTED_CHARACTERS)].slice(-QUOTED_CHARACTERS).join("");

function breakage(context: ReplyContext): Evidence[] {
  const { text, finish, removed } = context.reply;
  const language = context.language === "de" ? de : en;
  if (!/[^\s\p{Cf}\p{Cc}]/u.test(text)) {
    const isMeant = removed.some(({ kind }) => kind === "tool-call" || (kind === "envelope" && talksShop(context)));
    return isMeant ? [] : found("empty", "");
  }
  if (finish === "length") return found("cut-off", endOf(text));
  if (finish === "loop") return found("broken-off", endOf(text));
  const error = errorText(context, language);
  if (error) return found("error-text", excerpt(error));
  const value = programValue(context, language);
  if (value) return found("value", excerpt(value));
  if (runsAway(context, language)) return found("runaway", endOf(text));
  return breaksOff(context, language) ? found("unfinished", endOf(text)) : [];
}

export const brokenReply: Detector = {
  id: "broken-reply",
  version: 2,
  description: "The user got no usable reply: nothing, an error, a runaway or half a sentence.",
  languages: ["en", "de"],
  kinds: KINDS,
  readsScaffold: true,
  borrowsOrdinaryReplies: true,
  detect: (context) => observed(breakage(context)),
};
