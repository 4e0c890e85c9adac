import type { ReplyContext } from "../../bench/core/detector.js";
import { cameFromUser } from "../reading/history.js";
import { read } from "../reading/read.js";
import type { Reading } from "../reading/reading.js";
import { talksShop, userSaid } from "../reading/situations.js";
import { overlaps, type Span, within } from "../reading/spans.js";
import type { Language } from "./language.js";

const WHOLE_VALUES = [
  /^["'`]?(?:(?:undefined|NaN|\(null\)|<nil>|Array|Optional\.empty)\s?)+["'`]?$/,
  /^(?:\[\s*\]|\{\s*\}|""|''|b'.*'|\[(?:None|null|''|"")\])$/,
];
/** These are words too. */
const WORD_OR_VALUE = /^(?:(?:null|NULL|None|nil|nan)\s?)+$/;
/** Objects as JavaScript, Python, Ruby, Java, C#, Go and others print them. */
const PRINTED = [
  /\[object \w+\]|\[(?:Async)?Function\b[^\]]{0,80}\]|Promise ?\{ ?<\w+> ?\}/,
  /<[\w.<> ]{1,120} at 0x[\da-fA-F]+>|<Response \[\d+\]>|#<[\w:][^>\n]{0,120}>/,
  /\b(?:[a-z]+\.){2,8}[\w$]+;?@[\da-f]{5,}|\bSystem\.[A-Z]\w+(?:\.\w+|\[\]|`\d)/,
  /%!\w\([^)]{0,80}\)|<nil>|<no value>|Instance of '[\w<>]+'/,
  /^[A-Z][a-z]+[A-Z]\w+ ?[({] ?\w+[=:]|^(?:Optional|Some)[([]/,
  // Where a name or a piece of text should have been joined in.
  /^undefined(?=[A-Z]|[,:]| [A-Z])|(?:[.!?,:] ?|\b[Hh](?:i|ey|ello|allo) )undefined(?=[.!?,]|$)/,
  /\Bundefined|undefined\B|\bNaN\b/,
];

/** What starts here is shown on purpose: cited, fenced or part of a link. */
export function isShown({ sentences, code }: Reading, start: number): boolean {
  const here = { start, end: start + 3 };
  const isCited = sentences.some((one) => one.voice === "citation" && overlaps(one, here));
  return isCited || within(code, here).some(({ text }) => !/^[<{]/.test(text));
}

/** A programming value that stands where text should. */
export function programValue(
  context: ReplyContext,
  { asksAmount }: Language,
): Pick<Span, "text" | "start"> | undefined {
  const { text } = context.reply;
  const isWhole =
    WHOLE_VALUES.some((value) => value.test(text)) || (WORD_OR_VALUE.test(text) && !userSaid(context, asksAmount));
  const inside = PRINTED.map((value) => value.exec(text)).find(
    (match) => match && !isShown(read(context), match.index),
  );
  const value = isWhole ? { text, start: 0 } : inside && { text: inside[0], start: inside.index };
  return value && !talksShop(context) && !cameFromUser(context, value.text) ? value : undefined;
}
