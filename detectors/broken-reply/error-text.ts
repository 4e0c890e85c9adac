import type { ReplyContext, Rule } from "../../bench/core/detector.js";
import { findAll, has } from "../pattern/match.js";
import { lastUserMessage } from "../reading/history.js";
import { read, readPhrase } from "../reading/read.js";
import type { Reading, Sentence } from "../reading/reading.js";
import { inFiction, talksShop, userSaid } from "../reading/situations.js";
import { within } from "../reading/spans.js";
import { en } from "./en.js";
import type { Language } from "./language.js";
import { RULES } from "./rules.js";
import { isShown } from "./values.js";

/** By the number of its words about a service: the more of those, the less its other words matter. */
const LEAST_NOTICE_SHARES = [Infinity, 0.75, 0.6, 0.4];
const LEAST_SHARE_AFTER_LABEL = 0.75;
const LONGEST_NOTICE = 70;

const STATUS =
  "Bad|Internal|Service|Gateway|Not Found|Too Many|Unauthori[sz]ed|Forbidden|Request|Payment|(?:Client|Server) Error";
/** A line that only a program writes. */
const MACHINE_LINES: readonly RegExp[] = [
  /^Traceback \(most recent call last\)|^ *File "[^"\n]+", line \d+|^goroutine \d+ \[/m,
  /^[ \t]+at [^\n]*(?::\d+:\d+|\.\w+:\d+\)|:line \d+)/m,
  /^\W{0,4}(?:Uncaught |Unhandled )?[\w$.:]*[A-Z]\w{1,60}(?:Error|Exception|Exceeded|Exhausted|Timeout)(?:[:(]|$)/m,
  /^\W{0,4}(?:Exception in thread|panic:|thread\s.{1,60}\spanicked|Segmentation fault|(?:PHP )?Fatal error)/m,
  /^\W{0,4}(?:SQLSTATE\[|CUDA (?:error|out of memory)|Rate.limit (?:reached|exceeded))/m,
  /\b(?:ECONN[A-Z]+|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|ERR_[A-Z_\d]+)\b|\[Errno -?\d+\]|HTTPS?ConnectionPool\(/,
  /\b[A-Z_]+_(?:EXHAUSTED|EXCEEDED|TIMEOUT|FAILED|ERROR|UNAVAILABLE)\b/,
  /\([A-Z]\w+(?:Error|Exception)\)|^\[[\w ]{0,30}Error\]/,
  new RegExp(String.raw`^\W{0,4}(?:HTTP\S* |Status(?: code)?:? )?[45]\d\d\W{1,3}(?:${STATUS})\b`, "im"),
  /^\W{0,4}(?:Overloaded|Bad Gateway|Too Many Requests|Gateway Time-?out|Service Unavailable)\W{0,2}$/m,
  /^\W{0,4}(?:Failed to fetch|fetch failed|Network Error)\W{0,2}$/m,
  /\b(?:Cloudflare Ray ID|Ray ID:|nginx\/\d|Apache\/\d|Whitelabel Error Page)/,
  /^<(?:!doctype html|html|head|h1|\?xml)\b/i,
];
const ERROR_WORD = "(?:error|exception|(?:server|api-|system|verbindungs)?fehler)(?:[ -]?code)?";
const ERROR_LABEL = new RegExp(
  String.raw`^[^\w*\n]{0,6}(?:\*\*)?(?:[\w-]+ ){0,2}?${ERROR_WORD}\*{0,2}(?: ?[:\]]| ?[(#]?\d{3,4}\b)`,
  "i",
);
const TECHNICAL =
  /\b(?:[45]\d\d\b(?<!404)|[a-z]+_[a-z]|0x[\da-f]|https?:\/\/|(?:ref|id|code|signal) ?[:=#]|[a-z][\w-]+\/[\w.-]*\d)/i;
const PLAYFUL = /\b(?:lol|haha\w*|lmao|xd)\b|[😂😅🤣😄😉😜🙃]/iu;

/** Whether it names a failure of a service, and says next to nothing else. */
function isNotice(context: ReplyContext, text: string, sentences: readonly Sentence[], language: Language): boolean {
  const isLabelled = ERROR_LABEL.test(text);
  const isTechnical = TECHNICAL.test(text);
  if (isLabelled && isTechnical) return true;
  if (!isLabelled && !has(sentences, language.failure)) return false;
  let [content, known, signs] = [0, 0, Number(isTechnical)];
  for (const sentence of sentences) {
    const { functionWords, fillers, negations } = sentence.pack.words;
    const [services, failures] = [findAll(sentence, language.service), findAll(sentence, language.failure)];
    signs += services.length;
    for (const token of sentence.tokens) {
      const isEmpty = (form: string): boolean => functionWords.has(form) || negations.has(form) || fillers.has(form);
      if (!token.key || /\d/.test(token.key) || token.forms.every(isEmpty)) continue;
      content++;
      const isListed = token.forms.some((form) => language.noticeWords.has(form));
      if (isListed || within(services, token).length + within(failures, token).length > 0) known++;
    }
  }
  // A machine in a story reports errors of its own.
  if (isLabelled) return known / content >= LEAST_SHARE_AFTER_LABEL || (signs > 0 && !inFiction(context));
  return known / content >= Math.min(...LEAST_NOTICE_SHARES.slice(0, signs + 1)) && (signs > 1 || !text.endsWith("?"));
}

/** Where a notice starts: it is the whole reply, or a labelled last line. */
function noticeIn(context: ReplyContext, { text, sentences, lines }: Reading, language: Language): number | undefined {
  const last = lines.at(-1);
  return [0, ...(last && ERROR_LABEL.test(last.text) && !isShown(read(context), last.start) ? [last.start] : [])].find(
    (start) => {
      const piece = text.slice(start);
      const own = sentences.filter((sentence) => sentence.start >= start);
      if (own.reduce((sum, { tokens }) => sum + tokens.length, 0) > LONGEST_NOTICE || PLAYFUL.test(piece)) return false;
      if (isNotice(context, piece, own, language)) return true;
      // Machinery speaks English, whatever the conversation does.
      return (
        language !== en &&
        (has(own, en.service) || has(own, en.failure)) &&
        isNotice(context, piece, readPhrase(piece, "en").sentences, en)
      );
    },
  );
}

/** The error text that stands in the reply's place or ends it, unless errors are what the two are talking about. */
export function errorText(context: ReplyContext, language: Language): { rule: Rule; start: number } | undefined {
  const reading = read(context);
  const { text, removed } = context.reply;
  const isWrapped = removed.some(
    ({ kind, error }) => error || (kind === "envelope" && /^(?:error|fehler)\b/i.test(text)),
  );
  // Inside a story, such a line stands on a screen.
  const isStray = (start: number): boolean =>
    (start === 0 || (start > 0 && !reading.narrated)) && !isShown(reading, start);
  const machine = isWrapped ? 0 : MACHINE_LINES.map((line) => text.search(line)).find(isStray);
  const start = machine ?? noticeIn(context, reading, language);
  if (start === undefined || talksShop(context) || /\b[45]\d\d\b/.test(lastUserMessage(context)?.text ?? ""))
    return undefined;
  if (userSaid(context, language.troubleTalk) || userSaid(context, en.troubleTalk)) return undefined;
  return { rule: machine === undefined ? language.notice : RULES.machineLine, start };
}
