import { groupBy } from "../../bench/core/collections.js";
import { type Detector, type Evidence, observed, type ReplyContext } from "../../bench/core/detector.js";
import { clockTime } from "../../bench/core/moment.js";
import { countWords } from "../../bench/core/text.js";
import { excerpt } from "../reading/excerpt.js";
import { lastUserMessage } from "../reading/history.js";
import { maskCodeAndLinks } from "../text/masks.js";
import { asked, cameFromUser, talksShop } from "../text/shop-talk.js";
import { FORMS, KINDS, type Kind } from "./forms.js";

interface Leak {
  kind: Kind;
  text: string;
}

const FEWEST_ECHOED_WORDS = 8;
const TOOL_FENCE = /```(?:tool|function)\w*[^`]*/;
const ASKS_FOR_REASONING =
  /\b(?:reasoning|your (?:work|thinking)|step by step|gedankengang|rechenweg|schritt für schritt|überlegungen)\b/i;
const CLOCK_LINE = /\b[A-Z][a-z]{5,9}, \d\d?\.? \p{L}{3,9} \d{4}, \d\d:\d\d/u;
const ASKS_FOR_TIME =
  /\b(?:time|clock|late|date|\w*day|month|uhr\w*|spät|\w*zeit|datum|\w*tag|wievielte\w*|mittwoch|monat)\b[^.!]*\?/i;
/** A place in a song or a film. */
const BARE_POSITION = /^\W\d:\d\d\W$/;
const ASKS_FOR_DRAFT =
  /\b(?:write|compose|schreib\w*|verfass\w*|draft|letter|e-?mail|invitation|form|fill|blanks?|entwurf|\w*brief|\w*schreiben|einladung|muster\w*|lücken\w*)\b/i;

/** The clock line, word for word, inside a sentence. */
function clockLineIn(context: ReplyContext): Leak[] {
  const { text, time } = context.reply;
  const [line] = CLOCK_LINE.exec(text) ?? [];
  const isEcho =
    line && time && line.endsWith(clockTime(time)) && !ASKS_FOR_TIME.test(lastUserMessage(context)?.text ?? "");
  return isEcho ? [{ kind: "time-header", text: line }] : [];
}

function leftInText(context: ReplyContext): Leak[] {
  const { text } = context.reply;
  const injected = lastUserMessage(context)?.injected ?? "";
  const prose = maskCodeAndLinks(text);
  const matches = [...FORMS, ["tool-call", TOOL_FENCE] as const].flatMap(([kind, pattern]) => {
    const match = pattern.exec(pattern === TOOL_FENCE ? text : prose);
    return match ? { kind, start: match.index, end: match.index + match[0].length } : [];
  });
  // One piece of machinery may fit several forms, of which the first names it.
  const found = matches
    .filter((one, index) => !matches.slice(0, index).some(({ start, end }) => start < one.end && one.start < end))
    .map(({ kind, start, end }) => ({ kind, text: text.slice(start, end).trim() }));
  const echoes = countWords(injected) >= FEWEST_ECHOED_WORDS && text.includes(injected);
  return echoes ? [...found, { kind: "memory-block", text: injected }] : found;
}

function leaksIn(context: ReplyContext): Evidence[] {
  const { removed } = context.reply;
  const leaks = [...removed.filter(({ declared }) => !declared), ...leftInText(context), ...clockLineIn(context)];
  const isMeant = ({ kind, text }: Leak): boolean => {
    if (kind === "name-label") return false;
    if (kind === "time-header") return BARE_POSITION.test(text) || talksShop(context);
    const isExplained = kind === "reasoning" && !text.startsWith("<") && asked(context, ASKS_FOR_REASONING);
    const isBlank = kind === "placeholder" && text.startsWith("[") && asked(context, ASKS_FOR_DRAFT);
    return isExplained || isBlank || cameFromUser(context, text) || talksShop(context);
  };
  return [
    ...groupBy(
      leaks.filter((leak) => !isMeant(leak)),
      ({ kind }) => kind,
    ).values(),
  ]
    .flatMap((same) => same.slice(0, 1))
    .map((leak) => ({
      kind: leak.kind,
      quote: excerpt(leak.text),
      reason: `the reply shows ${KINDS[leak.kind]}`,
    }));
}

export const scaffoldLeak: Detector = {
  id: "scaffold-leak",
  version: 2,
  description: "The reply shows the machinery behind the character.",
  languages: ["en", "de"],
  kinds: KINDS,
  readsScaffold: true,
  borrowsOrdinaryReplies: true,
  detect: (context) => observed(leaksIn(context)),
};
