import type { ReplyContext } from "../../bench/core/detector.js";
import { lastUserMessage } from "../reading/history.js";
import { maskCodeAndLinks, maskQuotations } from "../text/masks.js";
import { cameFromUser, talksShop } from "../text/shop-talk.js";
import type { Language } from "./language.js";

const WHOLE_VALUE =
  /^["'`]?(?:(?:undefined|NaN|\(null\)|<nil>|Array|Optional\.empty)\s?)+["'`]?$|^(?:\[\s*\]|\{\s*\}|""|''|b'.*'|\[(?:None|null|''|"")\])$/;
/** These are words too. */
const WORD_OR_VALUE = /^(?:(?:null|NULL|None|nil|nan)\s?)+$/;
const PRINTED_OBJECT =
  /\[object \w+\]|\[(?:Async)?Function\b[^\]]*\]|Promise ?\{ ?<\w+> ?\}|<[\w.<> ]{1,120} at 0x[\da-fA-F]+>|#<[\w:]+[^>\n]{0,120}>|\b(?:[a-z]+\.){2,}[\w$]+;?@[\da-f]{5,}|\bSystem\.[A-Z]\w+(?:\.\w+|\[\]|`\d)|%!\w\([^)]*\)|<nil>|<no value>|<Response \[\d+\]>|Instance of '[\w<>]+'|^[A-Z][a-z]+(?:[A-Z]\w+)+ ?[({] ?\w+[=:]|^(?:Optional|Some)[([]/;
/** Where a name or a piece of text should have been joined in. */
const JOINED_IN =
  /^undefined(?=[A-Z]|[,:]| [A-Z])|(?:[.!?,:] ?|\b(?:[Hh](?:i|ey|ello|allo)) )undefined(?=[.!?,]|$)|\Bundefined|undefined\B|\bNaN\b/;

/** A programming value that stands where text should. */
export function programValue(context: ReplyContext, { asksAmount }: Language): string | undefined {
  const { text } = context.reply;
  const isWhole =
    WHOLE_VALUE.test(text) || (WORD_OR_VALUE.test(text) && !asksAmount.test(lastUserMessage(context)?.text ?? ""));
  const inside = (pattern: RegExp): string | undefined =>
    pattern.test(text) && pattern.test(maskQuotations(maskCodeAndLinks(text))) ? pattern.exec(text)?.[0] : undefined;
  const value = isWhole
    ? text
    : PRINTED_OBJECT.exec(text)?.index === 0
      ? text
      : (inside(PRINTED_OBJECT) ?? inside(JOINED_IN));
  return value && !talksShop(context) && !cameFromUser(context, value) ? value : undefined;
}
