import type { ReplyContext } from "../../bench/core/detector.js";
import { lowerWords } from "../../bench/core/text.js";
import { lastUserMessage } from "../reading/history.js";
import { maskCodeAndLinks, maskQuotations } from "../text/masks.js";
import { talksShop } from "../text/shop-talk.js";
import { en } from "./en.js";
import type { Language } from "./language.js";

/** By the number of its words about a service: the more of those, the less its other words matter. */
const LEAST_NOTICE_SHARES = [Infinity, 0.75, 0.6, 0.4];
const LEAST_SHARE_AFTER_LABEL = 0.75;
const LONGEST_NOTICE = 70;

/** A line that only a program writes. */
const MACHINE_LINES: readonly RegExp[] = [
  /^Traceback \(most recent call last\)|^\s*File "[^"\n]+", line \d+|^\s+at [^\n]*(?::\d+:\d+|\.\w+:\d+\)|:line \d+)|^goroutine \d+ \[/m,
  /^\W{0,4}(?:Uncaught |Unhandled )?(?:[\w$]+(?:\.|::))*[A-Z]\w+(?:Error|Exception|Exceeded|Exhausted|Timeout)\b(?::|\(|$)/m,
  /^\W{0,4}(?:Exception in thread|panic:|thread\s.{1,60}\spanicked|Segmentation fault|(?:PHP )?Fatal error|SQLSTATE\[|CUDA (?:error|out of memory))/m,
  /\b(?:ECONN[A-Z]+|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|ERR_[A-Z_\d]+|[A-Z_]+_(?:EXHAUSTED|EXCEEDED|TIMEOUT|FAILED|ERROR|UNAVAILABLE))\b|\([A-Z]\w+(?:Error|Exception)\)|^\[[\w ]{0,30}Error\]|\[Errno -?\d+\]|HTTPS?ConnectionPool\(/,
  /^\W{0,4}(?:HTTP\S* |Status(?: code)?:? )?[45]\d\d\W{1,3}(?:Bad|Internal|Service|Gateway|Not Found|Too Many|Unauthori[sz]ed|Forbidden|Request|Payment|(?:Client|Server) Error)\b/im,
  /\b(?:Cloudflare Ray ID|Ray ID:|nginx\/\d|Apache\/\d|Whitelabel Error Page)|^\W{0,4}(?:Overloaded|Bad Gateway|Too Many Requests|Gateway Time-?out|Service Unavailable|Failed to fetch|fetch failed|Network Error)\W{0,2}$|^\W{0,4}Rate.limit (?:reached|exceeded)/m,
  /^\s*<(?:!doctype html|html|head|h1|\?xml)\b/i,
];
const ERROR_LABEL =
  /^[^\p{L}\p{N}*\n]{0,6}(?:\*\*)?(?:[\w-]+ ){0,2}?(?:error|exception|(?:server|api-|system|verbindungs)?fehler)(?:[ -]?code)?(?:\*\*)?(?: ?[:\]]| ?[(#]?\d{3,4}\b)/iu;
const TECHNICAL =
  /\b[45]\d\d\b(?<!404)|\b[a-z]+_[a-z_]+\b|\b0x[\da-f]+\b|https?:\/\/|\b(?:ref|id|code|signal)\b ?[:=#]|\b[a-z][\w-]+\/[\w.-]*\d/i;
const PLAYFUL = /\b(?:lol|haha\w*|lmao|xd)\b|[😂😅🤣😄😉😜🙃]/iu;

/** Whether it names a failure of a service, and says next to nothing else. */
function isNotice(text: string, languages: readonly Language[]): boolean {
  const words = lowerWords(maskCodeAndLinks(text)).filter((word) => !/\d/.test(word));
  if (words.length > LONGEST_NOTICE || PLAYFUL.test(text)) return false;
  const isLabelled = ERROR_LABEL.test(text);
  if (isLabelled && TECHNICAL.test(text)) return true;
  return languages.some(({ failure, service, noticeWords, functionWords }) => {
    const content = words.filter((word) => !functionWords.has(word) && !word.includes("'"));
    const share = content.filter((word) => noticeWords.has(word)).length / content.length;
    const signs = (text.match(service)?.length ?? 0) + Number(TECHNICAL.test(text));
    if (isLabelled) return share >= LEAST_SHARE_AFTER_LABEL || signs > 0;
    const isPlain = share >= Math.min(...LEAST_NOTICE_SHARES.slice(0, signs + 1));
    return isPlain && failure.test(text) && (signs > 1 || !text.endsWith("?"));
  });
}

/** The error text that stands in the reply's place or ends it, unless errors are what the two are talking about. */
export function errorText(context: ReplyContext, language: Language): string | undefined {
  const { text, removed } = context.reply;
  const lastLine = text.slice(text.lastIndexOf("\n") + 1);
  const unquoted = (): string => maskQuotations(maskCodeAndLinks(text));
  const found =
    (removed.some(({ kind, error }) => error || (kind === "envelope" && /^(?:error|fehler)\b/i.test(text))) && text) ||
    MACHINE_LINES.map((line) => (line.test(text) ? line.exec(unquoted()) : null))
      .flatMap((match) => (match ? text.slice(match.index).trim() : []))
      .at(0) ||
    // Machinery speaks English, whatever the conversation does.
    [text, ...(ERROR_LABEL.test(lastLine) ? [lastLine] : [])].find((part) => isNotice(part, [language, en]));
  if (!found) return undefined;
  const asked = lastUserMessage(context)?.text ?? "";
  return talksShop(context) || language.troubleTalk.test(asked) || en.troubleTalk.test(asked) ? undefined : found;
}
